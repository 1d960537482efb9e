# Credentials of databases and data platforms.
version: 1
rules:
  - id: databricks-token
    kind: secret
    description: Databricks personal access tokens and OAuth secrets.
    in_source: true
    pattern: {regex: '\b(?:dapi|dose)[0-9a-f]{32,}(?:-\d+)?', keywords: [dapi, dose], entropy: 2.5, token: true}
    examples:
      match:
        - 'rejected <<dapi{{hex:32}}>> as expired'
        - '{"got":"<<dapi{{hex:32}}-3>>"}'
        - 'retrying with <<dose{{hex:32}}>>.'
      ignore: ['dapi{{digits:1}}0000000000000000000000000000000']
  - id: supabase-token
    kind: secret
    description: Supabase personal and OAuth access tokens.
    in_source: true
    pattern: {regex: '\bsbp_(?:oauth_|v0_)?[0-9a-f]{40,}', keywords: [sbp_], entropy: 3, token: true}
    examples:
      match: ['rejected <<sbp_{{hex:40}}>> as expired', '{"got":"<<sbp_oauth_{{hex:40}}>>"}']
      ignore: ['sbp_{{digits:1}}000000000000000000000000000000000000000']
  - id: supabase-secret-key
    kind: secret
    description: Supabase secret API keys.
    in_source: true
    pattern: {regex: '\bsb_secret_[\w-]{31,}', keywords: [sb_secret_], entropy: 3, random: true, token: true}
    if: '[A-Z]'
    examples:
      match: ['rejected <<sb_secret_{{base64url:22}}_{{base64url:8}}>> as expired']
      ignore: ['sb_secret_{{digits:1}}xxxxxxxxxxxxxxxxxxxxx_xxxxxxxx']
  - id: planetscale-token
    kind: secret
    description: PlanetScale passwords, service tokens and OAuth tokens.
    in_source: true
    pattern: {regex: 'pscale_(?:pw|tkn|oauth)_[\w-]{32,}', keywords: [pscale_], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<pscale_pw_{{base64url:43}}>> as expired', '{"got":"<<pscale_tkn_{{base64url:43}}>>"}']
      ignore: ['pscale_pw_{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: neon-key
    kind: secret
    description: Neon API keys.
    in_source: true
    pattern: {regex: '\bnapi_[a-z0-9]{60,}', keywords: [napi_], entropy: 3, token: true}
    examples:
      match: ['rejected <<napi_{{lower:64}}>> as expired']
      ignore:
        - 'napi_{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx'
        - 'napi_create_threadsafe_function'
  - id: neon-password
    kind: secret
    description: Neon role passwords.
    in_source: true
    pattern: {regex: '\bnpg_[A-Za-z0-9]{12}\b', keywords: [npg_], entropy: 2.3, random: true, token: true}
    examples:
      match: ['rejected <<npg_{{alnum:12}}>> as expired']
      ignore: ['npg_{{digits:1}}xxxxxxxxxxx']
  - id: aiven-password
    kind: secret
    description: Service passwords of Aiven and of DigitalOcean databases.
    in_source: true
    pattern: {regex: '\bAVNS_[\w-]{15,}', keywords: [AVNS_], entropy: 2.5, random: true, token: true}
    unless: '^[A-Z_]+$'
    examples:
      match: ['rejected <<AVNS_{{base64url:19}}>> as expired']
      ignore: ['AVNS_{{digits:1}}xxxxxxxxxxxxxxxxxx', 'AVNS_DATABASE_PASSWORD']
  - id: mongodb-atlas-secret
    kind: secret
    description: MongoDB Atlas service account secrets.
    in_source: true
    pattern: {regex: 'mdb_sa_sk_[\w-]{30,}', keywords: [mdb_sa_sk_], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<mdb_sa_sk_{{base64url:40}}>> as expired']
      ignore: ['mdb_sa_sk_{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: cockroachdb-key
    kind: secret
    description: CockroachDB Cloud API keys.
    in_source: true
    pattern: {regex: '\bCCDB1_[A-Za-z0-9]{20,}_[A-Za-z0-9]{36,}', keywords: [CCDB1_], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<CCDB1_{{alnum:22}}_{{alnum:40}}>> as expired']
      ignore: ['CCDB1_{{digits:1}}xxxxxxxxxxxxxxxxxxxxx_xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: confluent-secret
    kind: secret
    description: Confluent Cloud API secrets.
    in_source: true
    pattern: {regex: '\bcflt[A-Za-z0-9+/]{60,}', keywords: [cflt], entropy: 4.2, random: true, token: true}
    examples:
      match: ['rejected <<cflt{{base64:60}}>> as expired']
      ignore: ['cflt{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: astra-token
    kind: secret
    description: DataStax Astra application tokens.
    in_source: true
    pattern: {regex: 'AstraCS:[A-Za-z0-9]{20,}:[0-9a-f]{64,}', keywords: ['AstraCS:'], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<AstraCS:{{letters:24}}:{{hex:64}}>> as expired']
      ignore: ['AstraCS:{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxx:0000000000000000000000000000000000000000000000000000000000000000']
  - id: elastic-cloud-key
    kind: secret
    description: Elastic Cloud API keys.
    in_source: true
    pattern: {regex: '\bessu_[\w+/-]{60,}', keywords: [essu_], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<essu_{{base64:90}}==>> as expired']
      ignore: ['essu_{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx==']
  - id: influxdb-token
    kind: secret
    description: InfluxDB 3 tokens.
    in_source: true
    pattern: {regex: '\bapiv3_[\w-]{80,}', keywords: [apiv3_], entropy: 3, random: true, token: true}
    if: '[A-Z]'
    examples:
      match: ['rejected <<apiv3_{{base64url:86}}>> as expired']
      ignore: ['apiv3_{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: dbt-token
    kind: secret
    description: dbt Cloud service and personal tokens.
    in_source: true
    pattern: {regex: '\bdbt[cu]_[\w-]{40,}', keywords: [dbtc_, dbtu_], entropy: 3, random: true, token: true}
    if: '[A-Z]'
    examples:
      match: ['rejected <<dbtc_{{base64url:50}}>> as expired']
      ignore: ['dbtc_{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: xata-key
    kind: secret
    description: Xata API keys.
    in_source: true
    pattern: {regex: '\bxau_[A-Za-z0-9]{32,}', keywords: [xau_], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<xau_{{alnum:33}}>> as expired']
      ignore: ['xau_{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: segment-token
    kind: secret
    description: Segment Public API tokens.
    in_source: true
    pattern: {regex: '\bsgp_[A-Za-z0-9]{64,}', keywords: [sgp_], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<sgp_{{alnum:64}}>> as expired']
      ignore: ['sgp_{{alnum:20}}']
  - id: blockchain-node-url
    kind: secret
    description: The keys in the addresses of Infura and Alchemy nodes.
    in_source: true
    pattern:
      regex: '(?:\.infura\.io/(?:ws/)?v3|\.alchemy(?:api\.io|\.com)/v2)/([\w-]{20,})'
      keywords: ['.infura.io/', '.alchemy']
      entropy: 3
      random: true
      token: true
    examples:
      match: ['https://mainnet.infura.io/v3/<<{{hex:32}}>>', 'wss://eth-mainnet.g.alchemy.com/v2/<<{{base64url:32}}>>']
      ignore: ['https://mainnet.infura.io/v3/YOUR-KEY']
