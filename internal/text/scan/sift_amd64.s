//go:build !purego

#include "textflag.h"

// 32 bytes of ones, then 32 of zeros: a window into it keeps the first bytes of a block.
DATA keepFirst<>+0(SB)/8, $-1
DATA keepFirst<>+8(SB)/8, $-1
DATA keepFirst<>+16(SB)/8, $-1
DATA keepFirst<>+24(SB)/8, $-1
GLOBL keepFirst<>(SB), RODATA|NOPTR, $64

// ABSORB mixes the 32 bytes in X0 and X1 with STATE into X4. The halves go through different numbers of AES rounds, so
// that a change in one can't undo a change in the other.
#define ABSORB(STATE) \
	VAESENC X8, X0, X0    \
	VAESENC X9, X1, X1    \
	VAESENC X10, X0, X0   \
	VAESENC STATE, X1, X1 \
	VAESENC X1, X0, X4    \
	VAESENC X11, X4, X4

// LAST hashes the last bytes of an atom, and starts to fetch its slot.
#define LAST(STATE) \
	VMOVDQU    (DX), X0              \
	VMOVDQU    16(DX), X1            \
	VPAND      (R12)(BX*1), X0, X0   \
	VPAND      16(R12)(BX*1), X1, X1 \
	ABSORB(STATE)                    \
	VMOVQ      X4, AX                \
	MOVQ       AX, (DI)(CX*8)        \
	SHRXQ      R9, AX, BX            \
	PREFETCHT0 (R8)(BX*8)

// func vectorSift(keys *[8]uint64, seed uint64, tags *atomic.Uint64, shift uint, text *byte, edges *uint32, count int, out *Atom) int
TEXT ·vectorSift(SB), NOSPLIT, $0-72
	MOVQ    keys+0(FP), AX
	VMOVDQU (AX), X8
	VMOVDQU 16(AX), X9
	VMOVDQU 32(AX), X10
	VMOVDQU 48(AX), X11
	MOVQ    tags+16(FP), R8
	MOVQ    shift+24(FP), R9
	MOVQ    text+32(FP), R11
	LEAQ    keepFirst<>+30(SB), R12

	// The last round takes four bytes of each half into the hash, so the seed has to stand in both.
	VPBROADCASTQ seed+8(FP), X12

	// CX counts up to zero. SI is the end of the edges, and DI of the hashes, which fill the second half of out.
	MOVQ count+48(FP), CX
	MOVQ edges+40(FP), SI
	LEAQ (SI)(CX*8), SI
	MOVQ out+56(FP), DI
	LEAQ (DI)(CX*8), DI
	LEAQ (DI)(CX*8), DI
	NEGQ CX
	MOVQ CX, R13

atom:
	// DX points at the byte before the atom, and BX is minus the atom's length.
	MOVL (SI)(CX*8), BX
	MOVL 4(SI)(CX*8), AX
	LEAQ -1(R11)(BX*1), DX
	SUBQ AX, BX
	CMPQ BX, $-30
	JLT  long
	LAST(X12)
	INCQ CX
	JNZ  atom

hashed:
	// The look-ups have a loop of their own, by when their slots have reached the cache.
	MOVQ out+56(FP), R11

probe:
	// Each atom is written, and kept by moving on, which spares a branch that can't be predicted.
	MOVQ    (DI)(R13*8), AX
	MOVQ    (SI)(R13*8), DX
	MOVQ    DX, (R11)
	MOVQ    AX, 8(R11)
	SHRXQ   R9, AX, BX
	LEAQ    16(R11), DX
	CMPQ    AX, (R8)(BX*8)
	CMOVQEQ R11, DX
	XORQ    $1, BX
	CMPQ    AX, (R8)(BX*8)
	CMOVQNE DX, R11
	INCQ    R13
	JNZ     probe

	SUBQ out+56(FP), R11
	SHRQ $4, R11
	MOVQ R11, ret+64(FP)
	RET

long:
	VMOVDQA X12, X4

block:
	VMOVDQU (DX), X0
	VMOVDQU 16(DX), X1
	ABSORB(X4)
	ADDQ    $32, DX
	ADDQ    $32, BX
	CMPQ    BX, $-30
	JLT     block
	LAST(X4)
	INCQ    CX
	JNZ     atom
	JMP     hashed
