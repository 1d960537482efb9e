# Tokens of work, design, content and identity services.
version: 1
rules:
  - id: notion-token
    kind: secret
    description: Notion integration tokens.
    in_source: true
    pattern: {regex: '\b(?:ntn_[A-Za-z0-9]{40,}|secret_[A-Za-z0-9]{43}\b)', keywords: [ntn_, secret_], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<ntn_{{digits:11}}{{alnum:35}}>> as expired', '{"got":"<<secret_{{alnum:43}}>>"}']
      ignore: ['ntn_{{digits:1}}0000000000xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: linear-key
    kind: secret
    description: Linear API keys, OAuth tokens and webhook secrets.
    in_source: true
    pattern: {regex: '\blin_(?:api|oauth|wh)_[A-Za-z0-9]{40,}', keywords: [lin_api_, lin_oauth_, lin_wh_], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<lin_api_{{alnum:40}}>> as expired', '{"got":"<<lin_oauth_{{hex:64}}>>"}']
      ignore: ['lin_api_{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: airtable-token
    kind: secret
    description: Airtable personal access tokens.
    in_source: true
    pattern: {regex: '\bpat[A-Za-z0-9]{14}\.[0-9a-f]{64,}', keywords: [pat], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<pat{{alnum:14}}.{{hex:64}}>> as expired']
      ignore: ['pat{{digits:1}}xxxxxxxxxxxxx.0000000000000000000000000000000000000000000000000000000000000000']
  - id: figma-token
    kind: secret
    description: Figma personal and OAuth tokens.
    in_source: true
    pattern: {regex: '\bfig[dpur]_[\w-]{40,}', keywords: [figd_, figp_, figu_, figr_], entropy: 3, random: true, token: true}
    if: '[A-Z]'
    examples:
      match: ['rejected <<figd_{{base64url:40}}>> as expired', '<<figp_{{base64url:40}}>>']
      ignore: ['figd_{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: dropbox-token
    kind: secret
    description: Dropbox short-lived access tokens.
    in_source: true
    pattern: {regex: '\bsl\.(?:u\.)?[\w-]{130,}', keywords: [sl.], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<sl.{{base64url:138}}>> as expired', '{"got":"<<sl.u.{{base64url:900}}>>"}']
      ignore: ['sl.{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: salesforce-session
    kind: secret
    description: Salesforce session ids and access tokens.
    in_source: true
    pattern: {regex: '\b00D[A-Za-z0-9]{12,15}![\w.]{79,}\w', keywords: ['00D'], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<00D{{alnum:12}}!AQ{{alnum:40}}.{{alnum:30}}_{{alnum:22}}>> as expired']
      ignore: ['00D{{digits:1}}xxxxxxxxxxx!AQxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx.xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx_xxxxxxxxxxxxxxxxxxxxxx']
  - id: salesforce-refresh-token
    kind: secret
    description: Salesforce refresh tokens.
    in_source: true
    pattern: {regex: '\b5Aep[\w.]{60,}\w', keywords: ['5Aep'], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<5Aep861{{alnum:40}}.{{alnum:39}}>> as expired']
      ignore: ['5Aep861{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx.xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: zoho-token
    kind: secret
    description: Zoho OAuth tokens and grant codes.
    in_source: true
    pattern: {regex: '\b1000\.[0-9a-f]{32}\.[0-9a-f]{32,}', keywords: ['1000.'], entropy: 3, token: true}
    examples:
      match: ['rejected <<1000.{{hex:32}}.{{hex:32}}>> as expired']
      ignore: ['1000.{{digits:1}}0000000000000000000000000000000.00000000000000000000000000000000']
  - id: trello-token
    kind: secret
    description: Trello API tokens.
    in_source: true
    pattern: {regex: '\bATTA[0-9a-fA-F]{64,}', keywords: [ATTA], entropy: 3, token: true}
    examples:
      match: ['rejected <<ATTA{{hex:64}}{{HEX:8}}>> as expired']
      ignore: ['ATTA{{digits:1}}00000000000000000000000000000000000000000000000000000000000000000000000']
  - id: clickup-token
    kind: secret
    description: ClickUp personal tokens.
    in_source: true
    pattern: {regex: '\bpk_\d{5,}_[A-Z0-9]{32,}', keywords: [pk_], entropy: 3, token: true}
    examples:
      match: ['rejected <<pk_{{digits:8}}_{{upper:32}}>> as expired']
      ignore: ['pk_{{digits:1}}0000000_XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX']
  - id: contentful-token
    kind: secret
    description: Contentful personal access tokens.
    in_source: true
    pattern: {regex: 'CFPAT-[\w-]{40,}', keywords: [CFPAT-], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<CFPAT-{{base64url:43}}>> as expired']
      ignore: ['CFPAT-{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: typeform-token
    kind: secret
    description: Typeform personal access tokens.
    in_source: true
    pattern: {regex: '\btfp_[A-Za-z0-9]{40,}_\w{10,}', keywords: [tfp_], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<tfp_{{alnum:44}}_{{alnum:14}}>> as expired']
      ignore: ['tfp_{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx_xxxxxxxxxxxxxx']
  - id: frameio-token
    kind: secret
    description: Frame.io developer tokens.
    in_source: true
    pattern: {regex: '\bfio-u-[\w-]{64,}', keywords: [fio-u-], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<fio-u-{{base64url:64}}>> as expired']
      ignore: ['fio-u-{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: adobe-client-secret
    kind: secret
    description: Adobe client secrets.
    in_source: true
    pattern: {regex: '\bp8e-[\w-]{32,}', keywords: [p8e-], entropy: 3, random: true, token: true}
    if: '[A-Z]'
    examples:
      match: ['rejected <<p8e-{{base64url:32}}>> as expired']
      ignore: ['p8e-{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: mapbox-token
    kind: secret
    description: Mapbox secret and temporary tokens.
    in_source: true
    pattern: {regex: '\b[st]k\.eyJ[\w-]{30,}\.[\w-]{20,}', keywords: [sk.eyJ, tk.eyJ], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<sk.eyJ{{base64url:60}}.{{base64url:22}}>> as expired']
      ignore: ['sk.eyJ{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx.xxxxxxxxxxxxxxxxxxxxxx']
  - id: maxmind-key
    kind: secret
    description: MaxMind license keys.
    in_source: true
    pattern: {regex: '\b[A-Za-z0-9]{6}_[A-Za-z0-9]{29}_mmk\b', keywords: ['_mmk'], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<{{alnum:6}}_{{alnum:29}}_mmk>> as expired']
      ignore: ['xxxxxx_{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxx_mmk']
  - id: adafruit-key
    kind: secret
    description: Adafruit IO keys.
    in_source: true
    pattern: {regex: '\baio_[A-Za-z0-9]{28}\b', keywords: [aio_], entropy: 3, random: true, token: true}
    if: '[A-Z]'
    examples:
      match: ['rejected <<aio_{{alnum:28}}>> as expired']
      ignore: ['aio_{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxx', 'aio_max_nr_requests_per_device_queue']
  - id: ory-token
    kind: secret
    description: Ory access, refresh, session and API tokens.
    in_source: true
    pattern: {regex: '\bory_(?:at|rt|ac|st|pat|wak)_[\w-]{32,}(?:\.[\w-]{20,})?', keywords: [ory_at_, ory_rt_, ory_ac_, ory_st_, ory_pat_, ory_wak_], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<ory_at_{{base64url:43}}.{{base64url:43}}>> as expired', '{"got":"<<ory_st_{{alnum:32}}>>"}']
      ignore: ['ory_st_{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: trigger-dev-key
    kind: secret
    description: Trigger.dev secret keys and personal tokens.
    in_source: true
    pattern: {regex: '\btr_(?:dev|prod|stg|pat)_[A-Za-z0-9]{20,}', keywords: [tr_dev_, tr_prod_, tr_stg_, tr_pat_], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<tr_prod_{{alnum:20}}>> as expired', '{"got":"<<tr_pat_{{lower:40}}>>"}']
      ignore: ['tr_prod_{{digits:1}}xxxxxxxxxxxxxxxxxxx']
  - id: inngest-signing-key
    kind: secret
    description: Inngest signing keys.
    in_source: true
    pattern: {regex: 'signkey-[a-z]+-[0-9a-f]{64,}', keywords: [signkey-], entropy: 3, token: true}
    examples:
      match: ['rejected <<signkey-prod-{{hex:64}}>> as expired']
      ignore: ['signkey-prod-{{digits:1}}000000000000000000000000000000000000000000000000000000000000000']
  - id: asana-token
    kind: secret
    description: Asana personal access tokens.
    in_source: true
    pattern: {regex: '\b[12]/\d{12,}(?:/\d{12,})?:([0-9a-f]{32})\b', keywords: ['1/1', '2/1'], entropy: 3, token: true}
    examples:
      match: ['rejected 2/1{{digits:15}}/1{{digits:15}}:<<{{hex:32}}>>', 'rejected 1/1{{digits:15}}:<<{{hex:32}}>>']
      ignore: ['1/1{{digits:15}}:done']
  - id: airtable-oauth-token
    kind: secret
    description: Airtable OAuth access and refresh tokens.
    in_source: true
    pattern:
      regex: '\boa[ar][A-Za-z0-9]{14}\.v1\.[\w.-]{60,}\w'
      keywords: ['.v1.eyJ', '.v1.refresh.']
      entropy: 3
      random: true
      token: true
    examples:
      match: ['rejected <<oaa{{alnum:14}}.v1.eyJ{{base64url:200}}.{{hex:64}}>> as expired']
      ignore: ['oaa{{alnum:14}}.v1.eyJ']
  - id: salesforce-consumer-key
    kind: secret
    description: The consumer keys of Salesforce connected apps.
    pattern: {regex: '\b3MVG[\w.]{79,}\w', keywords: ['3MVG'], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<3MVG9{{alnum:40}}.{{alnum:39}}>> as expired']
      ignore: ['3MVG9{{alnum:10}}']
  - id: mapbox-public-token
    kind: secret
    description: Mapbox public tokens, which name their account. Web pages publish them, so source code may hold one.
    pattern: {regex: '\bpk\.eyJ[\w-]{30,}\.[\w-]{20,}', keywords: [pk.eyJ], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<pk.eyJ{{base64url:60}}.{{base64url:22}}>> as expired']
      ignore: ['pk.eyJ{{alnum:8}}']
