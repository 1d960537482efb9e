# Keys of payment, commerce and shipping services.
version: 1
rules:
  - id: stripe-key
    kind: secret
    description: Secret and restricted keys of Stripe, and of Clerk, Paystack and others that share the form.
    in_source: true
    pattern: {regex: '\b[sr]k_(?:live|test|prod|org)_[A-Za-z0-9]{20,}', keywords: [k_live_, k_test_, k_prod_, sk_org_], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<sk_live_{{alnum:99}}>> as expired', '{"got":"<<rk_test_{{alnum:24}}>>"}']
      ignore: ['rk_test_{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxx']
  - id: stripe-publishable-key
    kind: secret
    description: Stripe publishable keys, which name the account but belong in source code.
    pattern: {regex: '\bpk_(?:live|test)_[A-Za-z0-9]{20,}', keywords: [pk_live_, pk_test_], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<pk_live_{{alnum:99}}>> as expired']
      ignore: ['pk_live_{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: stripe-webhook-secret
    kind: secret
    description: Webhook signing secrets of Stripe and Svix.
    in_source: true
    pattern: {regex: '\bwhsec_[A-Za-z0-9+/]{24,}', keywords: [whsec_], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<whsec_{{alnum:32}}>> as expired', '{"got":"<<whsec_{{base64:32}}>>"}']
      ignore: ['whsec_{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: stripe-client-secret
    kind: secret
    description: Client secrets of Stripe payment and setup intents. The id before them stays.
    pattern: {regex: '\b(?:pi|seti)_[A-Za-z0-9]{14,}_secret_([A-Za-z0-9]{20,})', keywords: ['_secret_'], entropy: 3, random: true, token: true}
    examples:
      match: ['pi_{{alnum:24}}_secret_<<{{alnum:25}}>>']
      ignore: ['pi_{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxx_secret_xxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: paypal-access-token
    kind: secret
    description: PayPal OAuth access tokens.
    in_source: true
    pattern: {regex: '\bA21AA[\w-]{70,}', keywords: [A21AA], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<A21AA{{base64url:92}}>> as expired']
      ignore: ['A21AA{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: braintree-token
    kind: secret
    description: Braintree access tokens.
    in_source: true
    pattern: {regex: 'access_token\$(?:production|sandbox)\$([a-z0-9]{16}\$[0-9a-f]{32,})', keywords: ['_token$'], entropy: 3, token: true}
    examples:
      match: ['access_token$production$<<{{lower:16}}${{hex:32}}>>']
      ignore: ['access_token$production${{digits:1}}xxxxxxxxxxxxxxx$00000000000000000000000000000000']
  - id: square-token
    kind: secret
    description: Square personal access tokens, and the ids and secrets of applications.
    in_source: true
    pattern: {regex: '\bsq0[a-z]{3}-[\w-]{22,}', keywords: [sq0], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<sq0atp-{{base64url:22}}>> as expired', '{"got":"<<sq0csp-{{base64url:43}}>>"}']
      ignore: ['sq0atp-{{digits:1}}xxxxxxxxxxxxxxxxxxxxx']
  - id: shopify-token
    kind: secret
    description: Shopify access tokens and shared secrets.
    in_source: true
    pattern: {regex: '\bshp(?:at|ca|pa|ss|ua|tka)_[A-Za-z0-9]{32,}', keywords: [shpat_, shpca_, shppa_, shpss_, shpua_, shptka_], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<shpat_{{hex:32}}>> as expired', '{"got":"<<shpss_{{alnum:32}}>>"}']
      ignore: ['shpat_{{digits:1}}0000000000000000000000000000000']
  - id: woocommerce-key
    kind: secret
    description: WooCommerce consumer keys and secrets.
    in_source: true
    pattern: {regex: '\bc[ks]_[0-9a-f]{40}\b', keywords: [ck_, cs_], entropy: 3, token: true}
    examples:
      match: ['rejected <<ck_{{hex:40}}>> as expired', '{"got":"<<cs_{{hex:40}}>>"}']
      ignore: ['ck_{{digits:1}}000000000000000000000000000000000000000']
  - id: razorpay-key
    kind: secret
    description: Razorpay key ids.
    pattern: {regex: '\brzp_(?:live|test)_[A-Za-z0-9]{14,}', keywords: [rzp_], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<rzp_live_{{alnum:14}}>> as expired']
      ignore: ['rzp_live_{{digits:1}}xxxxxxxxxxxxx']
  - id: paddle-key
    kind: secret
    description: Paddle API keys and webhook secrets.
    in_source: true
    pattern: {regex: 'pdl_(?:(?:live|sdbx)_apikey|ntfset)_[A-Za-z0-9]{26}_[\w+/-]{22,}', keywords: [pdl_], entropy: 3, random: true, token: true}
    examples:
      match:
        - 'rejected <<pdl_live_apikey_{{lower:26}}_{{alnum:22}}_{{alnum:3}}>> as expired'
        - '{"got":"<<pdl_ntfset_{{lower:26}}_{{base64:32}}>>"}'
      ignore: ['pdl_live_apikey_{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxx_xxxxxxxxxxxxxxxxxxxxxx_xxx']
  - id: plaid-token
    kind: secret
    description: Plaid access tokens.
    in_source: true
    pattern: {regex: '\baccess-(?:sandbox|development|production)-[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}', keywords: [access-sandbox-, access-development-, access-production-], entropy: 3, token: true}
    examples:
      match: ['rejected <<access-sandbox-{{uuid}}>> as expired']
      ignore: ['access-sandbox-{{digits:1}}0000000-0000-0000-0000-000000000000']
  - id: flutterwave-key
    kind: secret
    description: Flutterwave secret keys.
    in_source: true
    pattern: {regex: 'FLWSECK(?:_TEST)?-[0-9a-f]{32}(?:-[A-Za-z0-9]+)*', keywords: [FLWSECK], entropy: 3, token: true}
    examples:
      match: ['rejected <<FLWSECK-{{hex:32}}-X>> as expired', '{"got":"<<FLWSECK_TEST-{{hex:32}}-X>>"}']
      ignore: ['FLWSECK-{{digits:1}}0000000000000000000000000000000-X']
  - id: mercado-pago-token
    kind: secret
    description: Mercado Pago access tokens.
    in_source: true
    pattern: {regex: 'APP_USR-\d{10,}-\d{6}-[0-9a-f]{32}[\w-]*', keywords: [APP_USR-], entropy: 3, token: true}
    examples:
      match: ['rejected <<APP_USR-{{digits:16}}-{{digits:6}}-{{hex:32}}-{{digits:9}}>> as expired']
      ignore: ['APP_USR-{{digits:1}}000000000000000-000000-00000000000000000000000000000000-000000000']
  - id: midtrans-key
    kind: secret
    description: Midtrans server keys.
    in_source: true
    pattern: {regex: '\b(?:SB-)?Mid-server-[\w-]{20,}', keywords: [Mid-server-], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<SB-Mid-server-{{base64url:24}}>> as expired']
      ignore: ['SB-Mid-server-{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxx']
  - id: xendit-key
    kind: secret
    description: Xendit secret keys.
    in_source: true
    pattern: {regex: 'xnd_(?:production|development)_[A-Za-z0-9+/]{40,}', keywords: [xnd_], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<xnd_production_{{alnum:64}}>> as expired']
      ignore: ['xnd_production_{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: polar-token
    kind: secret
    description: Polar access tokens.
    in_source: true
    pattern: {regex: 'polar_(?:oat|pat|at_[uo]|rt_[uo]|cs)_[\w-]{40,}', keywords: [polar_], entropy: 3, random: true, token: true}
    if: '[A-Z]'
    examples:
      match: ['rejected <<polar_oat_{{alnum:43}}>> as expired']
      ignore: ['polar_oat_{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: easypost-key
    kind: secret
    description: EasyPost API keys.
    in_source: true
    pattern: {regex: '\bEZ[AT]K[A-Za-z0-9]{54,}', keywords: [EZAK, EZTK], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<EZAK{{alnum:54}}>> as expired']
      ignore: ['EZAK{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: shippo-token
    kind: secret
    description: Shippo API tokens.
    in_source: true
    pattern: {regex: 'shippo_(?:live|test)_[0-9a-f]{40,}', keywords: [shippo_], entropy: 3, token: true}
    examples:
      match: ['rejected <<shippo_live_{{hex:40}}>> as expired']
      ignore: ['shippo_live_{{digits:1}}000000000000000000000000000000000000000']
  - id: duffel-token
    kind: secret
    description: Duffel access tokens.
    in_source: true
    pattern: {regex: 'duffel_(?:live|test)_[\w-]{43,}', keywords: [duffel_], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<duffel_live_{{base64url:43}}>> as expired']
      ignore: ['duffel_live_{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: square-access-token
    kind: secret
    description: Square access and refresh tokens.
    in_source: true
    pattern:
      regex: '(?:^|[^\w+/-])(E[AQ]AA[El][\w-]{59})(?:[^\w+/-]|$)'
      keywords: [EAAAE, EAAAl, EQAAE, EQAAl]
      entropy: 4
      random: true
      token: true
    examples:
      match: ['rejected <<EAAAl{{base64url:59}}>> as expired', 'rejected <<EQAAE{{base64url:59}}>> as expired']
      ignore: ['EAAAE{{base64url:80}}']
  - id: gocardless-token
    kind: secret
    description: GoCardless live access tokens.
    in_source: true
    pattern: {regex: '(?:^|[^\w./-])(live_[\w-]{40})(?:[^\w-]|$)', keywords: [live_], entropy: 4.2, random: true, token: true}
    if: '[A-Z]'
    examples:
      match: ['rejected <<live_{{base64url:40}}>> as expired']
      ignore: ['keep_alive_{{base64url:40}}']
  - id: ebay-token
    kind: secret
    description: eBay OAuth tokens.
    in_source: true
    pattern: {regex: '\bv\^1\.1#i\^1#[\w^#+/]{60,}', keywords: ['v^1.1#i^1#'], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<v^1.1#i^1#r^0#p^3#I^3#f^0#t^H4sIAAAA{{base64:400}}>> as expired']
      ignore: ['v^1.1#i^1#r^0']
  - id: ramp-secret
    kind: secret
    description: Ramp client secrets.
    in_source: true
    pattern: {regex: '\bramp_sec_[A-Za-z0-9]{40,}', keywords: [ramp_sec_], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<ramp_sec_{{alnum:48}}>> as expired']
      ignore: ['ramp_sec_{{alnum:8}}']
  - id: pagarme-key
    kind: secret
    description: Pagar.me API keys.
    in_source: true
    pattern: {regex: '\bak_(?:live|test)_[A-Za-z0-9]{30,}', keywords: [ak_live_, ak_test_], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<ak_live_{{alnum:30}}>> as expired']
      ignore: ['leak_test_{{alnum:30}}']
