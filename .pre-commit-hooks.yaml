# Each hook takes all files at once, since a name that one log reveals is private in the others too.
- id: logalias
  name: logalias
  description: Fails if a log holds names, addresses, ids or secrets, or any other file a secret or a personal home path.
  entry: logalias check --hook
  args: [--]
  language: golang
  require_serial: true
- id: logalias-new
  name: logalias (new values)
  description: Like the logalias hook, but passes over the values that a file held before, as log fixtures do.
  entry: logalias check --hook --since HEAD
  args: [--]
  language: golang
  require_serial: true
- id: logalias-fix
  name: logalias (fix)
  description: Replaces what the logalias hook reports with aliases, in place.
  entry: logalias check --hook --fix
  args: [--]
  language: golang
  require_serial: true
