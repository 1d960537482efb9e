# What check knows of the files in a repository. Which names make a log is in rules/packs/files.yaml.

# These files are never taken for logs by their content or by a built-in glob, since they may well quote one.
hand_written_extensions: [adoc, asm, bash, bat, c, cc, cfg, cjs, clj, cmake, conf, cpp, cs, css, csv, cxx, dart, diff, el,
  erl, ex, exs, fish, go, gradle, groovy, h, hcl, hpp, hs, htm, html, ini, ipynb, java, js, jsx, kt, kts, lock, lua, m, md,
  mdx, mjs, ml, mm, nix, patch, php, pl, pm, properties, proto, ps1, psm1, py, r, rb, rs, rst, s, scala, scss, sh, sql, srt,
  svelte, svg, swift, tex, tf, tmpl, toml, tpl, ts, tsv, tsx, txtar, vb, vtt, vue, yaml, yml, zig, zsh]
hand_written_names: [changelog, changes, dockerfile, history, makefile, metadata, news, pkg-info, readme]

# These files would be skipped as binary, so it does no harm if Git LFS hasn't fetched them.
binary_extensions: [a, ai, avi, avif, blend, bmp, ckpt, dll, dylib, exe, exr, fbx, flac, gguf, gif, glb, h5, heic, ico, jpeg,
  jpg, mkv, mov, mp3, mp4, npy, ogg, onnx, otf, pdf, png, psd, pt, safetensors, so, tga, tif, tiff, ttf, wasm, wav, webm,
  webp, woff, woff2]

# A file that holds all the texts of an entry, and matches its regex, is a log whatever it is called.
log_marks:
  - texts: ['"terraform_version"', '"lineage"']
  - texts: ['"terraform_version"', '"format_version"']
  - texts: ['"log"', '"creator"', '"startedDateTime"']
  - texts: ['will perform the following actions:']
  - texts: [': Refreshing state... [id=']
  - texts: ["\ngoroutine ", ' [running]:']
  - texts: ['Traceback (most recent call last):', 'File "/']
  - texts: ['Traceback (most recent call last):', ':\']
  - texts: ['Exception in thread ', "\tat "]
  - texts: ['# A fatal error has been detected by the Java Runtime']
  - texts: ['Crashed Thread:', 'Exception Type:']
  - texts: ['PLAY [', 'TASK [', '] ****']
  # The id that a cluster has given an object. A schema or a fixture has the key, but no such value.
  - texts: ['"resourceVersion"']
    regex: '"uid": ?"[0-9a-f]{8}-'

# A file is a log too if enough of its lines start like this.
log_lines:
  time: '^[^a-z"#]*(?:[A-Za-z]{1,5}[^a-z"#]+){0,3}\d\d:\d\d:\d\d'
  access: '\[\d\d/\w{3}/\d{4}:\d\d:'
  dmesg: '^\[ *\d+\.\d{6}\]'
  level: '^\W{0,2}(?:TRACE|DEBUG|INFO|WARN|WARNING|ERROR|FATAL)[\]: ]'
  npm: '^(?:npm (?:ERR!|WARN|error|warn)|\d+ (?:verbose|silly) )'
  logfmt: '^(?:level="?\w|(?:time|ts|t)="?\d{4}-)'
  logfmt with a later level: ' level="?\w'
  shell trace: '^\+(?:\++ \S| (?:''\[|\w+=|echo |cd |export |set ))'
# So does a line of JSON with one of these.
log_record_marks: ['level":', '"severity":', '"@timestamp":', '"__REALTIME_TIMESTAMP"']

# The first group of each regex is an account that belongs to a service, so that its home path names nobody.
service_accounts:
  # The account is the first word that is neither an option nor its value. "adduser mira sudo" makes none.
  - keywords: [useradd, adduser]
    regex: "\\b(?:useradd|adduser)(?:(?:[ \\t]|\\\\\\r?\\n)+(?:\
      (?:-[a-zA-Z]*[bcdefgGhkKpsu]|--(?:[a-z]+-dir|comment|gecos|[gu]id|groups|home|ingroup|password|shell))\
      [ \\t]+(?:\"[^\"]*\"|'[^']*'|\\S+)|-\\S+))*\
      (?:[ \\t]|\\\\\\r?\\n)+[\"']?(\\w[\\w.-]*)[\"']?(?:[ \\t]*(?:[\\r\\n;&|#>)\\\\]|\\z)|[ \\t]+-)"
  # An image's user and its directories.
  - keywords: ['USER ']
    regex: '(?m)^USER (\w[\w.-]*)(?::\S+)?\s*$'
  - keywords: [WORKDIR, VOLUME, 'ENV HOME']
    regex: '(?m)^(?:WORKDIR|VOLUME|ENV HOME)[ =\["]+/home/([\w.-]+)'
  # Paths inside a container, in Kubernetes and Compose. A hostPath is outside.
  - keywords: [mountPath, workingDir, working_dir]
    regex: '(?:mountPath|workingDir|working_dir)"?: *["'']?/home/([\w.-]+)'
  - keywords: [':/home/']
    regex: '(?m)(?:^\s*- +["'']?| -v +["'']?| --volume[ =]["'']?)[^\s:@]+:/home/([\w.-]+)'
  # A development container's user.
  - keywords: [remoteUser, containerUser]
    regex: '"(?:remoteUser|containerUser)": *"([\w.-]+)"'
