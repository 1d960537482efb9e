# Tokens of hosting, edge and network services.
version: 1
rules:
  - id: cloudflare-token
    kind: secret
    description: Cloudflare API tokens and global keys.
    in_source: true
    pattern: {regex: '\bcf(?:ut|at|k)_[A-Za-z0-9]{40,}', keywords: [cfut_, cfat_, cfk_], entropy: 3, random: true, token: true}
    examples:
      match:
        - 'rejected <<cfut_{{alnum:40}}{{hex:8}}>> as expired'
        - '{"got":"<<cfat_{{alnum:40}}{{hex:8}}>>"}'
        - 'retrying with <<cfk_{{alnum:40}}{{hex:8}}>>.'
      ignore: ['cfk_{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx00000000']
  - id: cloudflare-origin-ca-key
    kind: secret
    description: Cloudflare Origin CA keys.
    in_source: true
    pattern: {regex: '\bv1\.0-[0-9a-f]{24}-[0-9a-f]{100,}', keywords: [v1.0-], entropy: 3, token: true}
    examples:
      match: ['rejected <<v1.0-{{hex:24}}-{{hex:146}}>> as expired']
      ignore: ['v1.0-{{digits:1}}00000000000000000000000-00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000']
  - id: cloudflare-tunnel-token
    kind: secret
    description: Cloudflare Tunnel tokens.
    in_source: true
    pattern: {regex: '\beyJhIjoi[A-Za-z0-9+/]{43}iLCJ[A-Za-z0-9+/]{100,}', keywords: [eyJhIjoi], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<eyJhIjoi{{alnum:43}}iLCJ0Ijoi{{base64:124}}>> as expired']
      ignore: ['eyJhIjoi{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxiLCJ0Ijoixxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: digitalocean-token
    kind: secret
    description: DigitalOcean personal, OAuth and refresh tokens.
    in_source: true
    pattern: {regex: '\bdo[opr]_v1_[0-9a-f]{64,}', keywords: [dop_v1_, doo_v1_, dor_v1_], entropy: 3, token: true}
    examples:
      match: ['rejected <<dop_v1_{{hex:64}}>> as expired']
      ignore: ['dop_v1_{{digits:1}}000000000000000000000000000000000000000000000000000000000000000']
  - id: heroku-token
    kind: secret
    description: Heroku API and OAuth tokens.
    in_source: true
    pattern: {regex: 'HRKU-[\w-]{36,}', keywords: [HRKU-], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<HRKU-AA{{base64url:58}}>> as expired', '{"got":"<<HRKU-{{uuid}}>>"}']
      ignore: ['HRKU-{{digits:1}}0000000-0000-0000-0000-000000000000']
  - id: vercel-token
    kind: secret
    description: Vercel personal, integration, app, refresh and API tokens.
    in_source: true
    pattern: {regex: '\bvc[piark]_[A-Za-z0-9]{40,}', keywords: [vcp_, vci_, vca_, vcr_, vck_], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<vcp_{{alnum:56}}>> as expired']
      ignore: ['vcp_{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: vercel-blob-token
    kind: secret
    description: Vercel Blob read-write tokens.
    in_source: true
    pattern: {regex: 'vercel_blob_rw_[A-Za-z0-9]{10,}_[A-Za-z0-9]{24,}', keywords: [vercel_blob_rw_], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<vercel_blob_rw_{{alnum:16}}_{{alnum:30}}>> as expired']
      ignore: ['vercel_blob_rw_{{digits:1}}xxxxxxxxxxxxxxx_xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: netlify-token
    kind: secret
    description: Netlify personal, CLI, OAuth, app and build tokens.
    in_source: true
    pattern: {regex: '\bnf[pcoub]_[A-Za-z0-9]{36,}', keywords: [nfp_, nfc_, nfo_, nfu_, nfb_], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<nfp_{{alnum:36}}>> as expired']
      ignore: ['nfp_{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: netlify-build-hook
    kind: secret
    description: The secret of a Netlify build hook URL.
    in_source: true
    pattern: {regex: 'netlify\.com/build_hooks/([0-9a-f]{24,})', keywords: ['/build_hooks/'], entropy: 2, token: true}
    examples:
      match: ['POST https://api.netlify.com/build_hooks/<<{{hex:24}}>>']
      ignore: ['POST https://api.netlify.com/build_hooks/{{digits:1}}00000000000000000000000']
  - id: fly-token
    kind: secret
    description: Fly.io personal tokens and macaroons.
    in_source: true
    pattern: {regex: '\b(?:fo1_[\w-]{43,}|fm(?:1[ar]|2)_[\w+/-]{100,})', keywords: [fo1_, fm1a_, fm1r_, fm2_], entropy: 3, random: true, token: true}
    if: '[A-Z]'
    examples:
      match: ['rejected <<fo1_{{base64url:43}}>> as expired', 'FlyV1 <<fm2_{{base64:300}}>>']
      ignore: ['fo1_{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: render-key
    kind: secret
    description: Render API keys.
    in_source: true
    pattern: {regex: '\brnd_[A-Za-z0-9]{28,}', keywords: [rnd_], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<rnd_{{alnum:28}}>> as expired']
      ignore:
        - 'rnd_{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxx'
        - 'rnd_generateUniformSampleWithoutReplacement'
  - id: deno-deploy-token
    kind: secret
    description: Deno Deploy personal and organization tokens.
    in_source: true
    pattern: {regex: '\bdd[po]_[A-Za-z0-9]{36,}', keywords: [ddp_, ddo_], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<ddp_{{alnum:36}}>> as expired']
      ignore: ['ddp_{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: scalingo-token
    kind: secret
    description: Scalingo API tokens.
    in_source: true
    pattern: {regex: '\btk-us-[\w-]{48,}', keywords: [tk-us-], entropy: 3, random: true, token: true}
    if: '[A-Z]'
    examples:
      match: ['rejected <<tk-us-{{base64url:48}}>> as expired']
      ignore: ['tk-us-{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: akamai-token
    kind: secret
    description: Akamai EdgeGrid client and access tokens.
    in_source: true
    pattern: {regex: '\bakab-[a-z0-9]{16}-[a-z0-9]{16,}', keywords: [akab-], entropy: 3, token: true}
    examples:
      match: ['rejected <<akab-{{lower:16}}-{{lower:16}}>> as expired']
      ignore: ['akab-{{digits:1}}xxxxxxxxxxxxxxx-xxxxxxxxxxxxxxxx']
  - id: tailscale-key
    kind: secret
    description: Tailscale auth, API, OAuth client, SCIM and webhook keys.
    in_source: true
    pattern: {regex: 'tskey-(?:[a-z]+-)?[A-Za-z0-9]{6,}-[A-Za-z0-9]{16,}', keywords: [tskey-], entropy: 3, random: true, token: true}
    examples:
      match:
        - 'rejected <<tskey-auth-{{alnum:11}}CNTRL-{{alnum:32}}>> as expired'
        - '{"got":"<<tskey-{{alnum:7}}CNTRL-{{alnum:22}}>>"}'
      ignore: ['tskey-xxxxxxxCNTRL-{{digits:1}}xxxxxxxxxxxxxxxxxxxxx']
  - id: defined-networking-key
    kind: secret
    description: Defined Networking API keys.
    in_source: true
    pattern: {regex: 'dnkey-[A-Za-z0-9]{26}-[A-Za-z0-9]{52,}', keywords: [dnkey-], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<dnkey-{{base32:26}}-{{base32:52}}>> as expired']
      ignore: ['dnkey-{{digits:1}}XXXXXXXXXXXXXXXXXXXXXXXXX-XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX']
  - id: netbox-token
    kind: secret
    description: NetBox v2 API tokens.
    in_source: true
    pattern: {regex: '\bnbt_[A-Za-z0-9]{12}\.[A-Za-z0-9]{40,}', keywords: [nbt_], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<nbt_{{alnum:12}}.{{alnum:40}}>> as expired']
      ignore: ['nbt_{{digits:1}}xxxxxxxxxxx.xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: ngrok-token
    kind: secret
    description: ngrok auth tokens and API keys on its command line.
    in_source: true
    pattern: {regex: 'ngrok(?:\.exe)? (?:config )?(?:add-)?(?:authtoken|api-key) ["'']?([A-Za-z0-9]{20,}_[A-Za-z0-9]{15,})', keywords: [ngrok], entropy: 3, random: true}
    examples:
      match: ['ngrok config add-authtoken <<{{alnum:27}}_{{alnum:21}}>>']
      ignore: ['ngrok config add-authtoken {{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxx_xxxxxxxxxxxxxxxxxxxxx']
  - id: headscale-key
    kind: secret
    description: Headscale pre-authentication and API keys.
    in_source: true
    pattern: {regex: 'hskey-(?:auth|api)-[\w-]{40,}', keywords: [hskey-], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<hskey-auth-{{base64url:12}}-{{base64url:64}}>> as expired']
      ignore: ['hskey-auth-{{base64url:12}}-***']
  - id: netbird-token
    kind: secret
    description: NetBird personal access tokens.
    in_source: true
    pattern: {regex: '\bnbp_[A-Za-z0-9]{36,}', keywords: [nbp_], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<nbp_{{alnum:36}}>> as expired']
      ignore: ['nbp_{{alnum:8}}']
  - id: digitalocean-spaces-key-id
    kind: secret
    description: Access key ids of DigitalOcean Spaces.
    in_source: true
    pattern: {regex: '\bDO(?:00|80)[A-Z0-9]{16}\b', keywords: [DO00, DO80], entropy: 2.5, token: true}
    examples:
      match: ['rejected <<DO00{{upper:16}}>> as expired']
      ignore: ['TODO00{{upper:16}}']
  - id: backblaze-key
    kind: secret
    description: Backblaze B2 application keys.
    in_source: true
    pattern: {regex: '(?:^|[^\w+/-])(K00\d[A-Za-z0-9+/]{27})(?:[^\w+/-]|$)', keywords: [K00], entropy: 3.8, random: true, token: true}
    examples:
      match: ['b2 account authorize {{hex:25}} <<K005{{base64:27}}>>']
      ignore: ['K005{{base64:40}}']
  - id: exoscale-key-id
    kind: secret
    description: Exoscale API key ids.
    in_source: true
    pattern: {regex: '\bEXO[0-9a-f]{24}\b', keywords: [EXO], entropy: 2.5, token: true}
    examples:
      match: ['rejected <<EXO{{hex:24}}>> as expired']
      ignore: ['EXO{{hex:8}}']
