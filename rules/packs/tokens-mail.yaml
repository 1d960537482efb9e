# Keys of mail and marketing services.
version: 1
rules:
  - id: sendgrid-key
    kind: secret
    description: SendGrid API keys.
    in_source: true
    pattern: {regex: '\bSG\.[\w-]{20,24}\.[\w-]{39,}', keywords: [SG.], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<SG.{{base64url:22}}.{{base64url:43}}>> as expired']
      ignore: ['SG.{{digits:1}}xxxxxxxxxxxxxxxxxxxxx.xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: mailgun-key
    kind: secret
    description: Mailgun API keys.
    in_source: true
    pattern: {regex: '(?:^|[:])(key-[0-9a-f]{32})\b', keywords: [key-], entropy: 2.5, token: true}
    examples:
      match: ['rejected <<key-{{hex:32}}>> as expired']
      ignore: ['key-{{digits:1}}0000000000000000000000000000000', 'restored cache-key-{{hex:32}}']
  - id: mailchimp-key
    kind: secret
    description: Mailchimp API keys.
    in_source: true
    pattern: {regex: '\b([0-9a-f]{32}-us\d{1,2})(?:[^\w-]|$)', keywords: ['-us1', '-us2', '-us3', '-us4', '-us5', '-us6', '-us7', '-us8', '-us9'], entropy: 3, token: true}
    examples:
      match: ['rejected <<{{hex:32}}-us21>> as expired']
      ignore: ['{{digits:1}}0000000000000000000000000000000-us21', '{{hex:32}}-us-east-1']
  - id: brevo-key
    kind: secret
    description: Brevo API and SMTP keys.
    in_source: true
    pattern: {regex: 'x(?:key|smtp)sib-[0-9a-f]{64}-[A-Za-z0-9]{16,}', keywords: [xkeysib-, xsmtpsib-], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<xkeysib-{{hex:64}}-{{alnum:16}}>> as expired']
      ignore: ['xkeysib-{{digits:1}}000000000000000000000000000000000000000000000000000000000000000-xxxxxxxxxxxxxxxx']
  - id: resend-key
    kind: secret
    description: Resend API keys.
    in_source: true
    pattern: {regex: '\bre_[A-Za-z0-9]{8}_[A-Za-z0-9]{24}\b', keywords: [re_], entropy: 3, random: true, token: true}
    if: '[A-Z]'
    examples:
      match: ['rejected <<re_{{alnum:8}}_{{alnum:24}}>> as expired']
      ignore: ['re_{{digits:1}}xxxxxxx_xxxxxxxxxxxxxxxxxxxxxxxx', 're_compiled_patternsforallknownroute']
  - id: mailersend-token
    kind: secret
    description: MailerSend API tokens.
    in_source: true
    pattern: {regex: '\bmlsn\.[0-9a-f]{60,}', keywords: [mlsn.], entropy: 3, token: true}
    examples:
      match: ['rejected <<mlsn.{{hex:64}}>> as expired']
      ignore: ['mlsn.{{digits:1}}000000000000000000000000000000000000000000000000000000000000000']
  - id: klaviyo-key
    kind: secret
    description: Klaviyo private API keys.
    in_source: true
    pattern: {regex: '\bpk_[0-9a-f]{34}\b', keywords: [pk_], entropy: 3, token: true}
    examples:
      match: ['rejected <<pk_{{hex:34}}>> as expired']
      ignore: ['pk_{{digits:1}}000000000000000000000000000000000', 'constraint PK_{{hex:27}}']
  - id: hubspot-token
    kind: secret
    description: HubSpot private app tokens.
    in_source: true
    pattern: {regex: '\bpat-(?:na|eu|ap)\d-[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}', keywords: [pat-na, pat-eu, pat-ap], entropy: 3, token: true}
    examples:
      match: ['rejected <<pat-na1-{{uuid}}>> as expired']
      ignore: ['pat-na1-{{digits:1}}0000000-0000-0000-0000-000000000000']
  - id: mailgun-sending-key
    kind: secret
    description: Mailgun keys of the newer form, near the service's name.
    in_source: true
    pattern: {regex: '\b[0-9a-f]{32}-[0-9a-f]{8}-[0-9a-f]{8}\b', keywords: [mailgun], entropy: 3}
    examples:
      match: ['mailgun: rejected <<{{hex:32}}-{{hex:8}}-{{hex:8}}>>']
      ignore: ['mailgun: queued {{uuid}}']
  - id: mandrill-key
    kind: secret
    description: Mailchimp Transactional keys.
    in_source: true
    pattern: {regex: '(?:^|[^\w./-])(md-[\w-]{21}[AQgw])(?:[^\w-]|$)', keywords: [md-], entropy: 3.5, random: true, token: true}
    if: '[A-Z]'
    examples:
      match: ['rejected <<md-{{base64url:21}}g>> as expired']
      ignore: ['systemd-{{base64url:21}}g']
