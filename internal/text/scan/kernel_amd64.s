//go:build !purego

#include "textflag.h"

// The bit that stands for each high half of a byte; none for bytes that aren't ASCII.
DATA highBits<>+0(SB)/8, $0x8040201008040201
DATA highBits<>+8(SB)/8, $0
GLOBL highBits<>(SB), RODATA|NOPTR, $16

// OUTSIDERS sets a bit in MASK for each of the 32 bytes at OFFSET that is not in the class.
#define OUTSIDERS(OFFSET, MASK) \
	VMOVDQU   OFFSET(SI), Y4 \
	VPSRLW    $4, Y4, Y5     \
	VPAND     Y2, Y5, Y5     \
	VPSHUFB   Y4, Y0, Y4     \
	VPSHUFB   Y5, Y1, Y5     \
	VPAND     Y4, Y5, Y4     \
	VPCMPEQB  Y3, Y4, Y4     \
	VPMOVMSKB Y4, MASK

// POSITION moves the lowest set bit of AX to the output.
#define POSITION(OFFSET) \
	TZCNTQ AX, BX \
	ADDL   R9, BX \
	BLSRQ  AX, AX \
	MOVL   BX, OFFSET(DX)

// func vectorKernel(nibbles *[16]byte, edgeMask uint64, text *byte, blocks int, base uint32, out *uint32) int
TEXT ·vectorKernel(SB), NOSPLIT, $0-56
	MOVQ           nibbles+0(FP), AX
	MOVQ           edgeMask+8(FP), R8
	MOVQ           text+16(FP), SI
	MOVQ           blocks+24(FP), CX
	MOVL           base+32(FP), R9
	MOVQ           out+40(FP), DI
	VBROADCASTI128 (AX), Y0
	VBROADCASTI128 highBits<>(SB), Y1
	MOVL           $15, AX
	VMOVD          AX, X2
	VPBROADCASTB   X2, Y2
	VPXOR          Y3, Y3, Y3
	MOVL           $1, R10

block:
	OUTSIDERS(0, AX)
	OUTSIDERS(32, BX)
	SHLQ $32, BX
	ORQ  BX, AX
	NOTQ AX
	LEAQ (R10)(AX*2), BX
	MOVQ AX, R10
	SHRQ $63, R10
	ANDQ R8, BX
	XORQ BX, AX
	JZ   next

	// Positions are written 16 at a time whatever their number, which costs less than a mispredicted branch.
	MOVQ    DI, DX
	POPCNTQ AX, BX
	LEAQ    (DI)(BX*4), DI

group:
	POSITION(0)
	POSITION(4)
	POSITION(8)
	POSITION(12)
	POSITION(16)
	POSITION(20)
	POSITION(24)
	POSITION(28)
	POSITION(32)
	POSITION(36)
	POSITION(40)
	POSITION(44)
	POSITION(48)
	POSITION(52)
	POSITION(56)
	POSITION(60)
	ADDQ  $64, DX
	TESTQ AX, AX
	JNZ   group

next:
	ADDQ $64, SI
	ADDL $64, R9
	DECQ CX
	JNZ  block

	SUBQ out+40(FP), DI
	SHRQ $2, DI
	MOVQ DI, ret+48(FP)
	VZEROUPPER
	RET
