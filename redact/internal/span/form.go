package span

// Form says what becomes of a span. The order of the forms means nothing: see traits.
type Form uint8

// The forms of a value that gets an alias.
const (
	// Word is one word of a name.
	Word Form = iota
	// Domain is the last private word of a host name and the rest of that name.
	Domain
	Account
	MAC
	UUID
	// IPv4 is four numbers with any separator, and IPv6 any spelling of an address. Either ends with a prefix length
	// if it is a network.
	IPv4
	IPv6
	// ReverseIP is an address as a name below in-addr.arpa or ip6.arpa.
	ReverseIP
	// HexIP is an IPv4 or IPv6 address in hex digits, in network order, and ProcIP one as /proc/net has it: in
	// little-endian groups of four bytes.
	HexIP
	ProcIP
	// Coordinate is a latitude or a longitude.
	Coordinate
	// Base64 is a run whose decoded text has spans of its own.
	Base64
	// HexBytes, DecimalBytes and TextBytes are private bytes in a dump.
	HexBytes
	DecimalBytes
	TextBytes
	Secret
	// Fixed is replaced by its rule's text.
	Fixed

	// The forms that leave the text as it is.

	// Passed already looks like an alias.
	Passed
	// Shield is an address or id of a kind that is turned off. It keeps its parts from being replaced as words.
	Shield
	// Kept holds off every rule.
	Kept
	// Covered has been dealt with, so that a name around it leaves it alone.
	Covered
	// Taught has only its lesson.
	Taught

	// The forms of text that must be decoded, since what it holds may be private.

	EncodedBase64
	EncodedHex
	EncodedDump

	// The cues: what an atom shows, but only the text around it can confirm.

	KeyCue
	TemplateCue
	PatternCue
	RecogniserCue
	WholeNameCue
	PhraseCue
	TitleCue
	SecretCue

	formCount
)

type role uint8

const (
	hides role = iota
	leaves
	isEncoded
	isCue
)

// traits says what each form does.
var traits = [formCount]struct {
	role role
	// precedence decides between spans with the same range: the higher wins.
	precedence uint8
	// keepsShape marks an alias that looks like its value. It gives way to a secret or a shield that overlaps it.
	keepsShape bool
	// isID marks a value whose parts mean nothing by themselves.
	isID bool
}{
	Word:         {precedence: 1, keepsShape: true},
	Domain:       {precedence: 2, keepsShape: true},
	Account:      {precedence: 3, keepsShape: true, isID: true},
	Coordinate:   {precedence: 3, keepsShape: true, isID: true},
	MAC:          {precedence: 4, keepsShape: true, isID: true},
	UUID:         {precedence: 5, keepsShape: true, isID: true},
	IPv4:         {precedence: 6, keepsShape: true, isID: true},
	IPv6:         {precedence: 7, keepsShape: true, isID: true},
	ReverseIP:    {precedence: 8, keepsShape: true, isID: true},
	HexIP:        {precedence: 8, keepsShape: true, isID: true},
	ProcIP:       {precedence: 9, keepsShape: true, isID: true},
	Passed:       {precedence: 10, keepsShape: true, role: leaves},
	Shield:       {precedence: 11, role: leaves},
	Base64:       {precedence: 12},
	HexBytes:     {precedence: 13},
	DecimalBytes: {precedence: 14},
	TextBytes:    {precedence: 15},
	Secret:       {precedence: 16},
	Fixed:        {precedence: 17},
	Kept:         {precedence: 18, role: leaves},
	Covered:      {precedence: 19, role: leaves},
	Taught:       {role: leaves},

	EncodedBase64: {role: isEncoded}, EncodedHex: {role: isEncoded}, EncodedDump: {role: isEncoded},

	KeyCue: {role: isCue}, TemplateCue: {role: isCue}, PatternCue: {role: isCue}, RecogniserCue: {role: isCue},
	WholeNameCue: {role: isCue}, PhraseCue: {role: isCue}, TitleCue: {role: isCue}, SecretCue: {role: isCue},
}

// Hides reports whether a span of this form is replaced.
func (f Form) Hides() bool { return traits[f].role == hides }

// IsEncoded reports whether a span of this form has yet to be decoded.
func (f Form) IsEncoded() bool { return traits[f].role == isEncoded }

// IsCue reports whether a span of this form has yet to be confirmed.
func (f Form) IsCue() bool { return traits[f].role == isCue }

// IsID reports whether the form is that of an address or an id.
func (f Form) IsID() bool { return traits[f].isID }
