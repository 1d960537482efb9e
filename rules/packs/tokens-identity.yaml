# Tokens of identity providers and of the services that guard a sign-in.
version: 1
rules:
  - id: okta-token
    kind: secret
    description: Okta API tokens, near the service's name or its authorization scheme.
    in_source: true
    pattern: {regex: '(?:^|[^\w+/.-])(00[\w-]{40})(?:[^\w+/-]|$)', keywords: [okta, SSWS], entropy: 4, random: true}
    if: '[A-Z]'
    examples:
      match: ['sent SSWS <<00{{base64url:40}}>>', 'okta: rejected <<00{{base64url:40}}>> as expired']
      ignore: ['okta: user 00u{{alnum:17}}', 'okta: built from 00{{hex:40}}', 'id 00{{base64url:40}}']
  - id: recaptcha-key
    kind: secret
    description: reCAPTCHA site and secret keys.
    pattern:
      regex: '(?:^|[^\w+/-])(6L[c-f][\w-]{6}AAAAA[\w-]{26})(?:[^\w+/-]|$)'
      keywords: ['6Lc', '6Ld', '6Le', '6Lf']
      entropy: 3
      random: true
      token: true
    examples:
      match: ['rejected <<6Le{{alnum:6}}AAAAA{{base64url:26}}>> as expired']
      ignore: ['6Le{{base64url:37}}']
  - id: turnstile-secret
    kind: secret
    description: Cloudflare Turnstile secret keys. The shorter site keys are public.
    in_source: true
    pattern: {regex: '\b0x4AAAAAA[\w-]{26,}', keywords: ['0x4AAAAAA'], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<0x4AAAAAA{{base64url:26}}>> as expired']
      ignore: ['0x4AAAAAA{{alnum:15}}']
  - id: hcaptcha-secret
    kind: secret
    description: hCaptcha secret keys.
    in_source: true
    pattern: {regex: '\bES_[0-9a-f]{32}\b', keywords: [ES_], entropy: 3, token: true}
    examples:
      match: ['rejected <<ES_{{hex:32}}>> as expired']
      ignore: ['FILES_{{hex:32}}']
  - id: stytch-secret
    kind: secret
    description: Stytch project secrets.
    in_source: true
    pattern: {regex: '\bsecret-(?:live|test)-[\w-]{35}=', keywords: [secret-live-, secret-test-], entropy: 3, random: true}
    examples:
      match: ['rejected <<secret-live-{{base64url:35}}=>> as expired']
      ignore: ['secret-test-{{uuid}}']
