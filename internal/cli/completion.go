package cli

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/pflag"
)

func completionCommand() command {
	shells := map[string]func([]command) string{
		"bash": bashCompletion, "zsh": zshCompletion, "fish": fishCompletion, "powershell": powerShellCompletion,
	}
	names := slices.Sorted(maps.Keys(shells))
	return command{
		name:    "completion",
		usage:   []string{strings.Join(names, "|")},
		summary: "print a shell's completion script",
		about:   "Prints a script that completes commands, flags and their values.",
		examples: []example{
			{"source <(logalias completion bash)", "in ~/.bashrc; the same for zsh, after compinit"},
			{"logalias completion fish > ~/.config/fish/completions/logalias.fish", "once"},
			{"logalias completion powershell | Out-String | Invoke-Expression", "in $PROFILE"},
		},
		words: names,
		define: func(*pflag.FlagSet) action {
			return func(_ context.Context, con *console, args []string) error {
				if len(args) != 1 || shells[args[0]] == nil {
					return usageError("expected one of " + strings.Join(names, ", "))
				}
				_, err := con.out.WriteString(shells[args[0]](commands()))
				return err
			}
		},
	}
}

func commandNames(table []command) []string {
	var names []string
	for _, c := range table[1:] {
		names = append(names, c.name)
	}
	return names
}

// caseArms writes one arm of a shell's case statement for each command. The rewrite comes last, as the default.
func caseArms(table []command, body func(*strings.Builder, command)) string {
	var arms strings.Builder
	for _, c := range append(slices.Clone(table[1:]), table[0]) {
		label := c.name
		if label == "" {
			label = "*"
		}
		fmt.Fprintf(&arms, "  %s)\n", label)
		body(&arms, c)
		arms.WriteString("    ;;\n")
	}
	return arms.String()
}

func bashCompletion(table []command) string {
	arms := caseArms(table, func(arm *strings.Builder, c command) {
		var all []string
		arm.WriteString("    case $previous in\n")
		for _, flag := range c.flagDocs() {
			all = append(all, flag.spellings()...)
			if pattern := strings.Join(flag.spellings(), "|"); flag.takesPath() {
				fmt.Fprintf(arm, "    %s) return ;;\n", pattern)
			} else if flag.value != "" {
				fmt.Fprintf(arm, "    %s) _logalias_offer '%s'; return ;;\n", pattern, strings.Join(flag.choices, " "))
			}
		}
		fmt.Fprintf(arm, "    esac\n    flags='%s' words='%s'\n", strings.Join(all, " "), strings.Join(c.words, " "))
	})
	return `_logalias_offer() {
  local lead=${current%"${current##*,}"}
  compopt +o default 2>/dev/null
  COMPREPLY=($(compgen -P "$lead" -W "$1" -- "${current##*,}"))
}

_logalias() {
  local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD-1]} flags words word
  COMPREPLY=()
  if [[ $current == = ]]; then current=; elif [[ $previous == = ]]; then previous=${COMP_WORDS[COMP_CWORD-2]}; fi
  case ${COMP_WORDS[1]} in
` + arms + `  esac
  if [[ $current == -* ]]; then
    _logalias_offer "$flags"
  elif ((COMP_CWORD == 1)); then
    compopt -o filenames 2>/dev/null
    while IFS= read -r word; do COMPREPLY+=("$word"); done < <(
      compgen -W '` + strings.Join(commandNames(table), " ") + `' -- "$current" && compgen -f -- "$current")
  elif [[ $words ]]; then
    _logalias_offer "$words"
  fi
}

complete -o default -F _logalias logalias
`
}

func zshCompletion(table []command) string {
	escape := strings.NewReplacer("[", `\[`, "]", `\]`, ":", `\:`, "$", `\$`)
	arms := caseArms(table, func(arm *strings.Builder, c command) {
		if c.name != "" {
			arm.WriteString("    shift words; ((CURRENT--))\n")
		}
		arm.WriteString("    _arguments -s -S")
		for _, flag := range c.flagDocs() {
			value := ":" + flag.value + ": "
			if flag.takesPath() {
				value = ":" + flag.value + ":_files"
			} else if len(flag.choices) > 0 {
				value = ":" + flag.value + ":_sequence compadd - " + strings.Join(flag.choices, " ")
			}
			for _, spelling := range flag.spellings() {
				spec := "*" + spelling + "[" + escape.Replace(flag.help) + "]"
				if flag.value != "" {
					joint := map[bool]string{true: "=[", false: "+["}[strings.HasPrefix(spelling, "--")]
					spec = strings.Replace(spec, "[", joint, 1) + value
				}
				fmt.Fprintf(arm, " \\\n      %s", shellQuote(spec))
			}
		}
		if len(c.words) > 0 {
			fmt.Fprintf(arm, " \\\n      '1:word:(%s)' '*: : '\n", strings.Join(c.words, " "))
		} else {
			arm.WriteString(" \\\n      '*:path:_files'\n")
		}
	})
	var described []string
	for _, c := range table[1:] {
		described = append(described, shellQuote(c.name+":"+c.summary))
	}
	return `#compdef logalias

_logalias() {
  local -a subcommands=(` + strings.Join(described, "\n    ") + `)
  local first=$words[2]
  if ((CURRENT == 2)); then
    first=
    [[ $PREFIX == -* ]] || _describe command subcommands
  fi
  case $first in
` + arms + `  esac
}

if [[ $funcstack[1] == _logalias ]]; then _logalias "$@"; else compdef _logalias logalias; fi
`
}

func fishCompletion(table []command) string {
	var script strings.Builder
	script.WriteString(`function __logalias_is
    set -l words (commandline -opc)
    contains -- "$words[2]" $argv
end
`)
	for _, c := range table {
		lead := "complete -c logalias -n '__logalias_is " + c.name + "'"
		if c.name == "" {
			lead = "complete -c logalias -n 'not __logalias_is " + strings.Join(commandNames(table), " ") + "'"
		} else {
			fmt.Fprintf(&script, "complete -c logalias -n '__logalias_is \"\"' -a %s -d %s\n",
				c.name, shellQuote(c.summary))
		}
		if len(c.words) > 0 {
			fmt.Fprintf(&script, "%s -f -a '%s'\n", lead, strings.Join(c.words, " "))
		}
		for _, flag := range c.flagDocs() {
			fmt.Fprintf(&script, "%s -l %s", lead, flag.name)
			if flag.short != "" {
				fmt.Fprintf(&script, " -s %s", flag.short)
			}
			if flag.takesPath() {
				script.WriteString(" -r -F")
			} else if flag.value != "" {
				fmt.Fprintf(&script, " -x -a '%s'", strings.Join(flag.choices, " "))
			}
			fmt.Fprintf(&script, " -d %s\n", shellQuote(flag.help))
		}
	}
	return script.String()
}

func powerShellCompletion(table []command) string {
	var entries strings.Builder
	for _, c := range table {
		var all []string
		for _, flag := range c.flagDocs() {
			for _, spelling := range flag.spellings() {
				all = append(all, spelling)
				if flag.value != "" {
					fmt.Fprintf(&entries, "        '%s %s' = '%s'\n", c.name, spelling, strings.Join(flag.choices, " "))
				}
			}
		}
		fmt.Fprintf(&entries, "        '%s flags' = '%s'\n", c.name, strings.Join(all, " "))
		fmt.Fprintf(&entries, "        '%s words' = '%s'\n", c.name, strings.Join(c.words, " "))
	}
	return `Register-ArgumentCompleter -Native -CommandName logalias -ScriptBlock {
    param($current, $line, $cursor)
    $table = @{
` + entries.String() + `    }
    $before = @($line.CommandElements | Where-Object { $_.Extent.EndOffset -lt $cursor } | ForEach-Object { "$_" })
    $command = if ($before.Count -gt 1 -and $table.ContainsKey("$($before[1]) flags")) { $before[1] } else { '' }
    $flag = "$command $($before[-1])"
    $offers = if ($before[-1].StartsWith('-') -and $table.ContainsKey($flag)) { $table[$flag] }
        elseif ($current.StartsWith('-')) { $table["$command flags"] }
        elseif ($before.Count -eq 1) { '` + strings.Join(commandNames(table), " ") + `' }
        else { $table["$command words"] }
    -split $offers | Where-Object { $_.StartsWith($current) }
}
`
}
