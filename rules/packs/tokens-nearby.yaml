# Keys with no prefix of their own, which only the words beside them give away.
version: 1
rules:
  - id: vendor-key
    kind: secret
    description: A random value under a vendor's name and a word such as key, api or client.
    pattern:
      regex: '(?i)(?:\b|_)(?:adafruit|airtable|algolia|asana|auth0|bitbucket|browserstack|cloudflare|cloudinary|cloudsmith|codecov|coinbase|confluent|contentful|datadog|discord|dropbox|facebook|fastly|freshdesk|heroku|hetzner|hubspot|intercom|jfrog|launchdarkly|linkedin|linode|mailchimp|mailgun|mapbox|mattermost|messagebird|mixpanel|newrelic|okta|opsgenie|pagerduty|paypal|plaid|postmark|rapidapi|rollbar|saucelabs|segment|sendbird|sendgrid|snyk|splunk|spotify|squarespace|sumologic|trello|twilio|twitch|twitter|vultr|yandex|zendesk)(?:[ _.-]?(?:api|app|access|auth|bot|client|consumer|integration|key|license|pat|routing|secret|service|token|write)){1,4}["'']? *(?:[:=]+>?|is|-) *["'']?([\w+/~-][\w+/.~-]{18,}[\w+/~-]={0,2})'
      keywords: [adafruit, airtable, algolia, asana, auth0, bitbucket, browserstack, cloudflare, cloudinary, cloudsmith, codecov, coinbase, confluent, contentful, datadog, discord, dropbox, facebook, fastly, freshdesk, heroku, hetzner, hubspot, intercom, jfrog, launchdarkly, linkedin, linode, mailchimp, mailgun, mapbox, mattermost, messagebird, mixpanel, newrelic, okta, opsgenie, pagerduty, paypal, plaid, postmark, rapidapi, rollbar, saucelabs, segment, sendbird, sendgrid, snyk, splunk, spotify, squarespace, sumologic, trello, twilio, twitch, twitter, vultr, yandex, zendesk]
      entropy: 3.3
      random: true
    if: '\d[A-Za-z]+\d'
    examples:
      match:
        - 'SEGMENT_WRITE_KEY=<<{{alnum:32}}>>'
        - '"pagerdutyRoutingKey": "<<{{hex:32}}>>"'
        - 'twitch api - ''<<{{lower:30}}>>'''
      ignore: ['datadog_agent: {{hex:40}}', 'okta_app: okta_app_oauth.dashboard_production']
  - id: token-in-sentence
    kind: secret
    description: A random value that a sentence calls a token, a secret or an API key.
    templates:
      - 'token {is|was|-} {}'
      - 'token {is|was|-} "{}"'
      - 'secret {is|was|-} {}'
      - 'secret {is|was|-} "{}"'
      - 'api key {is|was|-} {}'
      - 'api key {is|was|-} "{}"'
    if: '\d[A-Za-z]+\d[A-Za-z0-9]{9}|[A-Za-z0-9]{9}\d[A-Za-z]+\d'
    examples:
      match: ['Your API key is <<4f9{{hex:29}}>>', "refresh token - '<<7k2{{lower:37}}>>'"]
      ignore: ['token is expired', 'secret is kube-system/default-token-7xk2p', 'token was issued_at_20240101T1010']
