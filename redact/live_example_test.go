package redact_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"log/slog"
	"os"

	"github.com/logalias/logalias/redact"
	"github.com/logalias/logalias/rules"
)

func ExampleRedactor_RewriteString() {
	clean, err := exampleRedactor(nil).RewriteString("open /home/mira/.kube/config: denied")
	fmt.Println(clean, err)
	// Output: open /home/anon3tgji9th/.kube/config: denied <nil>
}

func ExampleLive_Writer() {
	w := exampleRedactor(nil).NewLive(redact.LiveOptions{}).Writer(os.Stdout)
	defer w.Close()
	logger := log.New(w, "", 0)
	logger.Println("open /home/mira/.kube/config")
	logger.Println("mira-vpc-1 is ready")
	// Output:
	// open /home/anon3tgji9th/.kube/config
	// anon3tgji9th-vpc-1 is ready
}

func ExampleLive_Handler() {
	withoutTime := func(_ []string, attr slog.Attr) slog.Attr {
		if attr.Key == slog.TimeKey {
			return slog.Attr{}
		}
		return attr
	}
	next := slog.NewTextHandler(os.Stdout, &slog.HandlerOptions{ReplaceAttr: withoutTime})
	logger := slog.New(exampleRedactor(nil).NewLive(redact.LiveOptions{}).Handler(next))
	logger.Info("login failed", "user", "mira", "peer", "10.20.3.7", "attempt", 3)
	// Output: level=INFO msg="login failed" user=anon3tgji9th peer=250.185.25.86 attempt=3
}

func ExampleLive_RewriteFields() {
	record := []redact.Field{{Value: "backup for tolvane queued"}, {Key: "contact", Value: "ops@tolvane.com"}}
	if err := exampleRedactor(nil).NewLive(redact.LiveOptions{}).RewriteFields(record); err != nil {
		log.Fatal(err)
	}
	fmt.Println(record[0].Value)
	// Output: backup for anon8is9wn6h queued
}

func ExampleSummary_MarshalJSON() {
	live := exampleRedactor(nil).NewLive(redact.LiveOptions{})
	live.RewriteString("10.20.3.7 and 10.20.3.7")
	encoded, _ := json.Marshal(live.Summary())
	var decoded redact.Summary
	err := json.Unmarshal(encoded, &decoded)
	fmt.Printf("%s\n%+v %v\n", encoded, decoded.Count(rules.IP), err)
	// Output:
	// {"Bytes":23,"Passed":0,"Late":0,"Counts":{"ip":{"Distinct":1,"Occurrences":2,"Estimated":false}}}
	// {Distinct:1 Occurrences:2 Estimated:false} <nil>
}

func Example_errors() {
	_, err := redact.ParseKey("hunter2")
	fmt.Println(errors.Is(err, redact.ErrBadKey), err)
	// Output: true the key is too short: a passphrase needs 16 characters or more
}

func ExampleKey_Derive() {
	team, _ := redact.ParseKey("an example passphrase")
	first, again, second := team.Derive("customer 1"), team.Derive("customer 1"), team.Derive("customer 2")
	fmt.Println(first, first == again, first == second)
	// Output: key 5bdfe72b42c9702a true false
}
