package match

import (
	"slices"

	"github.com/logalias/logalias/rules"
)

// Recogniser is Go code that a rule can switch on.
type Recogniser uint8

// The recognisers. Most are files of package value.
const (
	NoRecogniser Recogniser = iota
	IPv4
	IPv6
	HexAddress
	MAC
	BareMAC
	UUID
	Card
	IBAN
	Phone
	Coordinate
	Host
	Email
	Login
	URLUser
	URLPassword
	TerraformAddress
	TerraformVariable
	SyslogHost
	DomainUser
	PEM
	Base64
	Dump
	Cookies
	SecretData
	Pair
	Image
	Pod
	PathRoot
	PackageRoot
	Opaque
	Statement
	RecordKey
	DashedName
	HexID
	DrawnID
	PlanVariable
	Person
	UniqueName
	Transcript
	recogniserCount
)

var recogniserNames = [recogniserCount]string{
	IPv4: "ipv4", IPv6: "ipv6", HexAddress: "hex-address", MAC: "mac", UUID: "uuid", Card: "card", IBAN: "iban",
	Phone: "phone", Coordinate: "coordinate", Host: "host", Email: "email", Login: "login", URLUser: "url-user",
	URLPassword: "url-password", TerraformAddress: "terraform-address", TerraformVariable: "terraform-variable",
	SyslogHost: "syslog-host", DomainUser: "domain-user", PEM: "pem", Base64: "base64", Dump: "dump", Cookies: "cookies",
	SecretData: "secret-data", Pair: "pair", Image: "image", Pod: "pod", PathRoot: "path-root",
	PackageRoot: "package-root", Opaque: "opaque", Statement: "statement", RecordKey: "record-key",
	DashedName: "dashed-name", HexID: "hex-id", DrawnID: "drawn-id", PlanVariable: "plan-variable", Person: "person",
	UniqueName: "unique-name", BareMAC: "bare-mac", Transcript: "transcript",
}

// NeedsOtherRules reports whether a rule only shows the other rules where to look.
func NeedsOtherRules(r rules.Rule) bool {
	return slices.ContainsFunc([]Recogniser{Base64, Dump, Pair, Transcript, URLUser, TerraformVariable},
		func(helper Recogniser) bool { return r.Recogniser == recogniserNames[helper] })
}

// OnlyTeaches reports whether a rule's values are replaced only once they have been learned.
func OnlyTeaches(r rules.Rule) bool { return r.Recogniser == recogniserNames[PlanVariable] }

// With returns the rules that are on and have a recogniser. Each runs by itself, with its own conditions and action.
func (c *Rules) With(recogniser Recogniser) []*Rule { return c.recognisers[recogniser] }

// secretObjects are the objects whose data the recogniser secret-data takes for secret.
var secretObjects = []string{"[kind=Secret].", "[kind=SecretList].items.", "[type=Opaque].", "[lease_duration]."}

func (c *Rules) addRecogniser(r *Rule) {
	if r.Recogniser == NoRecogniser {
		return
	}
	c.recognisers[r.Recogniser] = append(c.recognisers[r.Recogniser], r)
	if r.Recogniser == SecretData {
		// Rules from before there were paths name the data by its keys.
		for _, key := range r.Keys {
			for _, object := range secretObjects {
				_ = c.paths.add(r, object+key+".**") // the key's own check reports a bad one
			}
		}
	}
}
