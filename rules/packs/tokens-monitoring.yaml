# Keys of monitoring, analytics and incident services.
version: 1
rules:
  - id: grafana-service-account-token
    kind: secret
    description: Grafana service account tokens.
    in_source: true
    pattern: {regex: '\bglsa_[A-Za-z0-9]{32}_[A-Za-z0-9]{8,}', keywords: [glsa_], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<glsa_{{alnum:32}}_{{hex:8}}>> as expired']
      ignore: ['glsa_{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx_00000000']
  - id: grafana-cloud-token
    kind: secret
    description: Grafana Cloud access policy tokens.
    in_source: true
    pattern: {regex: '\bglc_eyJ[A-Za-z0-9+/]{32,}', keywords: [glc_eyJ], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<glc_eyJ{{base64:140}}=>> as expired']
      ignore: ['glc_eyJ{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx=']
  - id: grafana-api-key
    kind: secret
    description: Grafana API keys, which service accounts replaced.
    in_source: true
    pattern: {regex: '\beyJrIjoi[A-Za-z0-9+/]{50,}', keywords: [eyJrIjoi], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<eyJrIjoi{{alnum:80}}>> as expired']
      ignore: ['eyJrIjoi{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: sentry-user-token
    kind: secret
    description: Sentry user, application and integration tokens.
    in_source: true
    pattern: {regex: 'sntry[uai]_[0-9a-f]{64,}', keywords: [sntryu_, sntrya_, sntryi_], entropy: 3, token: true}
    examples:
      match: ['rejected <<sntryu_{{hex:64}}>> as expired']
      ignore: ['sntryu_{{digits:1}}000000000000000000000000000000000000000000000000000000000000000']
  - id: sentry-organization-token
    kind: secret
    description: Sentry organization tokens.
    in_source: true
    pattern: {regex: 'sntrys_[A-Za-z0-9+/]{40,}={0,2}_[A-Za-z0-9+/]{40,}', keywords: [sntrys_], entropy: 3, random: true}
    examples:
      match:
        - 'rejected <<sntrys_eyJ{{base64:136}}=_{{base64:43}}>> as expired'
        - '{"got":"<<sntrys_eyJ{{base64:137}}_{{base64:43}}>>"}'
      ignore: ['sntrys_eyJ{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx=_xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: sentry-dsn
    kind: secret
    description: The key in a Sentry DSN.
    pattern: {regex: '://([0-9a-f]{32}(?::[0-9a-f]{32})?)@[\w.-]*sentry', keywords: [sentry], entropy: 2.5, token: true}
    examples:
      match: ['https://<<{{hex:32}}>>@sentry.io/1']
      ignore: ['https://{{digits:1}}0000000000000000000000000000000@sentry.io/1']
  - id: datadog-token
    kind: secret
    description: Datadog personal and service access tokens, and prefixed application keys.
    in_source: true
    pattern: {regex: '\bdd(?:pat|sat|app)_\w{30,}', keywords: [ddpat_, ddsat_, ddapp_], entropy: 3, random: true, token: true}
    if: '[A-Z]'
    examples:
      match: ['rejected <<ddpat_{{alnum:22}}_{{alnum:40}}>> as expired', '{"got":"<<ddapp_{{alnum:34}}>>"}']
      ignore: ['ddapp_{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: newrelic-key
    kind: secret
    description: New Relic user, REST, admin and browser keys.
    in_source: true
    pattern: {regex: '\bNR(?:AK|AA|RA|JS|BR)-[A-Za-z0-9]{19,}', keywords: [NRAK-, NRAA-, NRRA-, NRJS-, NRBR-], entropy: 2.5, random: true, token: true}
    examples:
      match: ['rejected <<NRAK-{{upper:27}}>> as expired', '{"got":"<<NRJS-{{hex:19}}>>"}']
      ignore: ['NRJS-{{digits:1}}000000000000000000']
  - id: newrelic-insights-key
    kind: secret
    description: New Relic insert and query keys.
    in_source: true
    pattern: {regex: '\bNRI[IQ]-[\w-]{25,}', keywords: [NRII-, NRIQ-], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<NRII-{{base64url:32}}>> as expired']
      ignore: ['NRII-{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: newrelic-license-key
    kind: secret
    description: New Relic license keys.
    in_source: true
    pattern: {regex: '\b[A-Za-z0-9]{36}NRAL\b', keywords: [NRAL], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<{{hex:32}}FFFFNRAL>> as expired', '{"got":"<<eu01xx{{hex:26}}FFFFNRAL>>"}']
      ignore: ['{{digits:1}}0000000000000000000000000000000FFFFNRAL']
  - id: dynatrace-token
    kind: secret
    description: Dynatrace API, platform and OAuth tokens.
    in_source: true
    pattern: {regex: '\bdt0[a-z]\d\d\.[A-Za-z0-9]{8,}\.[A-Za-z0-9]{64,}', keywords: [dt0], entropy: 3, random: true, token: true}
    examples:
      match:
        - 'rejected <<dt0c01.{{base32:24}}.{{base32:64}}>> as expired'
        - '{"got":"<<dt0s02.{{base32:8}}.{{base32:64}}>>"}'
      ignore: ['dt0s02.{{digits:1}}XXXXXXX.XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX']
  - id: honeycomb-key
    kind: secret
    description: Honeycomb ingest keys, and management keys with their secret.
    in_source: true
    pattern: {regex: '\bhc[a-z](?:i[kc]_[a-z0-9]{58,}|mk_[a-z0-9]{26}:[a-z0-9]{32,})', keywords: [ik_, mk_, hcaic_, hcbic_, hcxic_], entropy: 3, token: true}
    examples:
      match: ['rejected <<hcaik_{{lower:58}}>> as expired', '{"got":"<<hcxmk_{{lower:26}}:{{lower:32}}>>"}']
      ignore: ['hcaik_{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: pagerduty-token
    kind: secret
    description: PagerDuty OAuth tokens.
    in_source: true
    pattern: {regex: '\bpd(?:us|eu)\+_[\w-]{30,}', keywords: ['pdus+_', 'pdeu+_'], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<pdus+_{{upper:7}}_{{uuid}}>> as expired']
      ignore: ['pdus+_XXXXXXX_{{digits:1}}0000000-0000-0000-0000-000000000000']
  - id: pagerduty-integration-url
    kind: secret
    description: The key of a PagerDuty integration URL.
    in_source: true
    pattern: {regex: 'pagerduty\.com/integration/([A-Za-z0-9]{32,})', keywords: ['pagerduty.com/'], entropy: 2.5, random: true, token: true}
    examples:
      match: ['POST https://events.pagerduty.com/integration/<<{{hex:32}}>>/enqueue']
      ignore: ['POST https://events.pagerduty.com/integration/{{digits:1}}0000000000000000000000000000000/enqueue']
  - id: sumologic-collector-url
    kind: secret
    description: The code of a Sumo Logic HTTP source URL.
    in_source: true
    pattern: {regex: '/receiver/v1/(?:http|otlp|trace)/([\w-]{60,})', keywords: ['/receiver/v1/'], entropy: 3, random: true, token: true}
    examples:
      match: ['POST /receiver/v1/http/<<{{base64url:130}}==>>']
      ignore: ['POST /receiver/v1/http/{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx==']
  - id: axiom-token
    kind: secret
    description: Axiom API and personal tokens.
    in_source: true
    pattern: {regex: '\bxa[ap]t-[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}', keywords: [xaat-, xapt-], entropy: 3, token: true}
    examples:
      match: ['rejected <<xaat-{{uuid}}>> as expired']
      ignore: ['xaat-{{digits:1}}0000000-0000-0000-0000-000000000000']
  - id: posthog-key
    kind: secret
    description: PostHog personal, secret and OAuth keys.
    in_source: true
    pattern: {regex: '\bph[xsar]_[A-Za-z0-9]{40,}', keywords: [phx_, phs_, pha_, phr_], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<phx_{{alnum:47}}>> as expired']
      ignore: ['phx_{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: logfire-token
    kind: secret
    description: Pydantic Logfire tokens.
    in_source: true
    pattern: {regex: 'pylf_v\d_[a-z]+_[\w-]{40,}', keywords: [pylf_v], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<pylf_v1_us_{{alnum:44}}>> as expired']
      ignore: ['pylf_v1_us_{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: pagerduty-api-key
    kind: secret
    description: PagerDuty REST API keys.
    in_source: true
    pattern:
      regex: '(?:^|[^\w+/-])([ue]\+[\w+-]{18})(?:[^\w+/-]|$)'
      keywords: ['u+', 'e+']
      entropy: 3.4
      random: true
      token: true
    examples:
      match: ['rejected <<u+{{base64url:18}}>> as expired']
      ignore: ['menu+{{alnum:18}}', 'u+{{alnum:30}}']
  - id: pagerduty-routing-key
    kind: secret
    description: The routing keys of PagerDuty's event orchestrations.
    in_source: true
    pattern: {regex: '\bR0[0-3][A-Z0-9]{29}\b', keywords: [R00, R01, R02, R03], entropy: 3.5, token: true}
    examples:
      match: ['rejected <<R02{{upper:29}}>> as expired']
      ignore: ['ERROR02{{upper:29}}']
  - id: healthchecks-url
    kind: secret
    description: The addresses that report a job to Healthchecks.io or Better Stack.
    in_source: true
    pattern:
      regex: '(?:hc-ping\.com|better(?:stack|uptime)\.com/api/v1/heartbeat)/([\w-]{22,})'
      keywords: [hc-ping.com, '/api/v1/heartbeat/']
      entropy: 3
      random: true
      token: true
    examples:
      match:
        - 'curl https://hc-ping.com/<<{{uuid}}>>/fail'
        - 'https://uptime.betterstack.com/api/v1/heartbeat/<<{{alnum:24}}>>'
      ignore: ['https://hc-ping.com/your-uuid-here']
  - id: newrelic-mobile-token
    kind: secret
    description: New Relic mobile application tokens.
    in_source: true
    pattern: {regex: '\b(?:AA|eu01xx)[0-9a-f]{36,40}-NRMA\b', keywords: ['-NRMA'], entropy: 3, token: true}
    examples:
      match: ['rejected <<AA{{hex:40}}-NRMA>> as expired']
      ignore: ['TOKEN-NRMA']
  - id: honeybadger-key
    kind: secret
    description: Honeybadger project keys.
    in_source: true
    pattern: {regex: '\bhbp_[A-Za-z0-9]{36,}', keywords: [hbp_], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<hbp_{{alnum:36}}>> as expired']
      ignore: ['hbp_{{alnum:8}}']
  - id: rootly-key
    kind: secret
    description: Rootly API keys.
    in_source: true
    pattern: {regex: '\brootly_[0-9a-f]{64,}', keywords: [rootly_], entropy: 3, token: true}
    examples:
      match: ['rejected <<rootly_{{hex:64}}>> as expired']
      ignore: ['rootly_{{hex:8}}']
  - id: posthog-project-key
    kind: secret
    description: PostHog project keys. Web pages publish them, so source code may hold one.
    pattern: {regex: '\bphc_[A-Za-z0-9]{40,}', keywords: [phc_], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<phc_{{alnum:43}}>> as expired']
      ignore: ['phc_{{alnum:8}}']
