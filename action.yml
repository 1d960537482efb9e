name: logalias
description: Fails if a log holds names, addresses, ids or secrets, or any other file a secret or a personal home path.
inputs:
  paths:
    description: The files and directories to check, one a line.
    default: .
  since:
    description: >-
      Report only the values that a file didn't hold at this revision. The default is a pull request's base; outside a
      pull request, or if it is set to "", every value counts.
    default: ${{ github.event.pull_request.base.sha }}
  sarif:
    description: Also write the findings to this file as SARIF, for code scanning.
    default: ""
  args:
    description: More flags for logalias check, one word a line.
    default: ""
runs:
  using: composite
  steps:
    - uses: actions/setup-go@v6
      with:
        go-version-file: ${{ github.action_path }}/go.mod
        cache: false
    - name: Build logalias
      shell: bash
      run: go build -C "$GITHUB_ACTION_PATH" -buildvcs=false -o "$RUNNER_TEMP/logalias/" ./cmd/logalias
    - name: Fetch the base
      shell: bash
      env:
        SINCE: ${{ inputs.since }}
      # A checkout has only one commit by default.
      run: |
        if [[ $SINCE =~ ^[0-9a-f]{40,64}$ ]] && ! git cat-file -e "$SINCE" 2>/dev/null; then
          git fetch --quiet --no-tags --depth=1 origin "$SINCE"
        fi
    - name: Check
      shell: bash
      env:
        PATHS: ${{ inputs.paths }}
        SINCE: ${{ inputs.since }}
        SARIF: ${{ inputs.sarif }}
        ARGS: ${{ inputs.args }}
      run: |
        words=()
        [[ -z $SINCE ]] || words+=(--since "$SINCE")
        while IFS= read -r word; do
          [[ -z $word ]] || words+=("$word")
        done <<<"$ARGS"$'\n--\n'"${PATHS:-.}"
        check=("$RUNNER_TEMP/logalias/logalias" check)
        if [[ -n $SARIF ]]; then
          # The file goes into the checkout last, so that it isn't checked itself.
          trap 'mv "$RUNNER_TEMP/logalias.sarif" "$SARIF"' EXIT
          "${check[@]}" --quiet --format sarif "${words[@]}" >"$RUNNER_TEMP/logalias.sarif" || true
        fi
        "${check[@]}" --format github "${words[@]}"
