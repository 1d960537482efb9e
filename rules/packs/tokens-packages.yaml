# Tokens of package and image registries.
version: 1
rules:
  - id: npm-token
    kind: secret
    description: npm access tokens.
    in_source: true
    pattern: {regex: '\bnpm_[A-Za-z0-9]{36,}', keywords: [npm_], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<npm_{{alnum:36}}>> as expired']
      ignore:
        - 'npm_{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx'
        - 'npm_config_ignore_scripts npm_package_devDependencies_typescript'
        - 'npm_resolveHTTPProxyFromEnvironmentOrConfig'
  - id: pypi-token
    kind: secret
    description: PyPI and TestPyPI API tokens.
    in_source: true
    pattern: {regex: 'pypi-AgE[\w-]{50,}', keywords: [pypi-AgE], entropy: 3, random: true, token: true}
    examples:
      match:
        - 'rejected <<pypi-AgEIcHlwaS5vcmc{{base64url:150}}>> as expired'
        - '{"got":"<<pypi-AgENdGVzdC5weXBpLm9yZw{{base64url:150}}>>"}'
      ignore: ['pypi-AgEIcHlwaS5vcmc{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: docker-hub-token
    kind: secret
    description: Docker Hub personal and organization access tokens.
    in_source: true
    pattern: {regex: 'dckr_[po]at_[\w-]{24,}', keywords: [dckr_], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<dckr_pat_{{base64url:27}}>> as expired', '{"got":"<<dckr_oat_{{base64url:32}}>>"}']
      ignore: ['dckr_pat_{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: rubygems-key
    kind: secret
    description: RubyGems API keys.
    in_source: true
    pattern: {regex: 'rubygems_[0-9a-f]{48,}', keywords: [rubygems_], entropy: 3, token: true}
    examples:
      match: ['rejected <<rubygems_{{hex:48}}>> as expired']
      ignore: ['rubygems_{{digits:1}}00000000000000000000000000000000000000000000000']
  - id: nuget-key
    kind: secret
    description: NuGet API keys.
    in_source: true
    pattern: {regex: '\boy2[a-z0-9]{43}\b', keywords: [oy2], entropy: 3, token: true}
    examples:
      match: ['rejected <<oy2{{lower:43}}>> as expired']
      ignore: ['oy2{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: crates-token
    kind: secret
    description: API tokens of the Rust package registry.
    in_source: true
    pattern: {regex: '\bcio[A-Za-z0-9]{32}\b', keywords: [cio], entropy: 3.5, random: true, token: true}
    if: '[A-Z]'
    examples:
      match: ['rejected <<cio{{alnum:32}}>> as expired']
      ignore: ['cio{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: clojars-token
    kind: secret
    description: Clojars deploy tokens.
    in_source: true
    pattern: {regex: 'CLOJARS_[0-9a-f]{60,}', keywords: [CLOJARS_], entropy: 3, token: true}
    examples:
      match: ['rejected <<CLOJARS_{{hex:60}}>> as expired']
      ignore: ['CLOJARS_{{digits:1}}00000000000000000000000000000000000000000000000000000000000']
  - id: packagist-token
    kind: secret
    description: Private Packagist tokens.
    in_source: true
    pattern: {regex: 'packagist_[a-z]{3}_[0-9a-f]{60,}', keywords: [packagist_], entropy: 3, token: true}
    examples:
      match: ['rejected <<packagist_ort_{{hex:68}}>> as expired']
      ignore: ['packagist_ort_{{digits:1}}0000000000000000000000000000000000000000000000000000000000000000000']
  - id: artifactory-key
    kind: secret
    description: JFrog Artifactory API keys.
    in_source: true
    pattern: {regex: '\bAKCp[A-Za-z0-9]{65,}', keywords: [AKCp], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<AKCp{{alnum:69}}>> as expired']
      ignore: ['AKCp{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: artifactory-reference-token
    kind: secret
    description: JFrog reference and identity tokens.
    in_source: true
    pattern: {regex: '\bcmVmdGtu[A-Za-z0-9]{50,}', keywords: [cmVmdGtu], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<cmVmdGtu{{alnum:56}}>> as expired']
      ignore: ['cmVmdGtu{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: anaconda-token
    kind: secret
    description: The token in the URL of a private conda channel.
    in_source: true
    pattern: {regex: '/t/([A-Za-z0-9]{2}-[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})', keywords: ['/t/'], entropy: 2.5, token: true}
    examples:
      match: ['GET /t/<<ab-{{uuid}}>>/main/noarch/repodata.json']
      ignore: ['GET /t/ab-{{digits:1}}0000000-0000-0000-0000-000000000000/main/noarch/repodata.json']
  - id: open-vsx-token
    kind: secret
    description: Open VSX access tokens.
    in_source: true
    pattern: {regex: 'ovsx(?:at|p)_[\w-]{36,}', keywords: [ovsxat_, ovsxp_], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<ovsxat_{{uuid}}>> as expired']
      ignore: ['ovsxat_{{digits:1}}0000000-0000-0000-0000-000000000000']
