# Tokens and private keys in open formats.
version: 1
rules:
  - id: jwt
    kind: secret
    description: JSON Web Tokens, signed or encrypted, also when the signature is cut off.
    in_source: true
    pattern: {regex: '(?:\b|_)(eyJ[\w-]{7,}(?:\.[\w-]*){0,3}\.[\w-]{10,})', keywords: [eyJ], entropy: 3, random: true, token: true}
    examples:
      match:
        - 'rejected <<eyJ{{base64url:33}}.eyJ{{base64url:90}}.{{base64url:43}}>> as expired'
        - '{"got":"<<eyJ{{base64url:40}}..{{base64url:16}}.{{base64url:120}}.{{base64url:22}}>>"}'
        - 'retrying with <<eyJ{{base64url:40}}.{{base64url:342}}.{{base64url:16}}.{{base64url:120}}.{{base64url:22}}>>.'
        - 'cut off: <<eyJ{{base64url:33}}.eyJ{{base64url:40}}>>...'
      ignore:
        - 'cut off: eyJ{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx.eyJxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx...'
        - 'at keyJsonSerializer.writeValueAsString'
  - id: paseto
    kind: secret
    description: PASETO tokens.
    in_source: true
    pattern: {regex: '\bv[1-4]\.(?:local|public)\.[\w-]{60,}(?:\.[\w-]+)?', keywords: [v1.local., v2.local., v3.local., v4.local., v1.public., v2.public., v3.public., v4.public.], entropy: 3, random: true, token: true}
    examples:
      match:
        - 'rejected <<v4.local.{{base64url:120}}>> as expired'
        - '{"got":"<<v2.public.{{base64url:150}}.{{base64url:30}}>>"}'
      ignore: ['v4.local.{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: fernet-token
    kind: secret
    description: Fernet tokens, which OpenStack Keystone issues.
    in_source: true
    pattern: {regex: '\bgAAAAA[\w-]{90,}', keywords: [gAAAAA], entropy: 4.5, random: true, token: true}
    examples:
      match: ['rejected <<gAAAAAB{{base64url:176}}>> as expired']
      ignore: ['gAAAAAB{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: age-secret-key
    kind: secret
    description: age identities, also those of plugins.
    in_source: true
    pattern: {regex: 'AGE-(?:SECRET-KEY|PLUGIN)-(?:[A-Z0-9]+-)*1[A-Z0-9]{30,}', keywords: [AGE-SECRET-KEY-, AGE-PLUGIN-], entropy: 3, token: true}
    examples:
      match:
        - 'rejected <<AGE-SECRET-KEY-1{{upper:58}}>> as expired'
        - '{"got":"<<AGE-SECRET-KEY-PQ-1{{upper:58}}>>"}'
        - 'retrying with <<AGE-PLUGIN-YUBIKEY-1{{upper:38}}>>.'
      ignore: ['AGE-PLUGIN-YUBIKEY-1{{digits:1}}XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX']
  - id: openssh-key-body
    kind: secret
    description: An OpenSSH private key on one line, without its BEGIN line.
    in_source: true
    pattern: {regex: '\bb3BlbnNzaC1rZXktdjE[A-Za-z0-9+/]{100,}', keywords: [b3BlbnNzaC1rZXktdjE], entropy: 3, token: true}
    examples:
      match: ['rejected <<b3BlbnNzaC1rZXktdjEAAAAA{{base64:300}}>> as expired']
      ignore: ['b3BlbnNzaC1rZXktdjEAAAAA{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: bitcoin-extended-key
    kind: secret
    description: BIP 32 extended private keys.
    in_source: true
    pattern: {regex: '\b[xyzt]prv[A-Za-z0-9]{107,}', keywords: [xprv, yprv, zprv, tprv], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<xprv{{alnum:107}}>> as expired']
      ignore: ['xprv{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: private-key-body
    kind: secret
    description: RSA and elliptic private keys in base64 on one line, without their PEM markers.
    pattern:
      regex: '\b(?:MII[A-Za-z0-9+/]{2}[AQgw]IBA(?:AK[BC]|AJB|DANBgkqhkiG9w0BAQEFAAS)|MHcCAQEEI|MHQCAQEEI|MIGkAgEBBD|MIG[HT]AgEAMBMGByqGSM49|MC4CAQAwBQYDK2V)[A-Za-z0-9+/]{45,}'
      keywords: [IBAAK, IBAAJB, IBADANBgkq, CAQEEI, MIGkAgEBBD, AgEAMBMGByqGSM49, MC4CAQAwBQYDK2V]
      entropy: 3
      random: true
      token: true
    examples:
      match:
        - 'loaded <<MIIEvQIBADANBgkqhkiG9w0BAQEFAAS{{base64:900}}>>'
        - 'loaded <<MIIEpAIBAAKC{{base64:900}}>>'
        - 'loaded <<MHcCAQEEI{{base64:150}}>>'
        - 'loaded <<MC4CAQAwBQYDK2V{{base64:49}}>>'
      ignore: ['MIIBIjANBgkqhkiG9w0BAQEFAAOC{{base64:300}}', 'MIIDdzCCAl+gAwIBAgIE{{base64:900}}']
  - id: nostr-secret-key
    kind: secret
    description: Nostr secret keys.
    in_source: true
    pattern: {regex: '\bnsec1[a-z0-9]{58}\b', keywords: [nsec1], entropy: 3, token: true}
    examples:
      match: ['rejected <<nsec1{{lower:58}}>> as expired']
      ignore: ['npub1{{lower:58}}']
