# Keys with no prefix of their own, which only the vendor's name beside them gives away.
version: 1
rules:
  - id: vendor-key
    kind: secret
    description: A random value under a vendor's name and a word such as key, api or client.
    pattern:
      regex: '(?i)(?:\b|_)(?:adafruit|airtable|algolia|asana|auth0|bitbucket|browserstack|cloudflare|cloudinary|cloudsmith|codecov|coinbase|confluent|contentful|datadog|discord|dropbox|facebook|fastly|freshdesk|heroku|hetzner|hubspot|intercom|jfrog|launchdarkly|linkedin|linode|mailchimp|mailgun|mapbox|mattermost|messagebird|mixpanel|newrelic|okta|opsgenie|pagerduty|paypal|plaid|postmark|rapidapi|rollbar|saucelabs|segment|sendbird|sendgrid|snyk|splunk|spotify|squarespace|sumologic|trello|twilio|twitch|twitter|vultr|yandex|zendesk)(?:[ _.-]?(?:api|app|access|auth|bot|client|consumer|integration|key|license|pat|routing|secret|service|token|write)){1,4}["'']? *(?:[:=]+>?|is|-) *["'']?([\w+/~-][\w+/.~-]{18,}[\w+/~-]={0,2})'
      keywords: [adafruit, airtable, algolia, asana, auth0, bitbucket, browserstack, cloudflare, cloudinary, cloudsmith, codecov, coinbase, confluent, contentful, datadog, discord, dropbox, facebook, fastly, freshdesk, heroku, hetzner, hubspot, intercom, jfrog, launchdarkly, linkedin, linode, mailchimp, mailgun, mapbox, mattermost, messagebird, mixpanel, newrelic, okta, opsgenie, pagerduty, paypal, plaid, postmark, rapidapi, rollbar, saucelabs, segment, sendbird, sendgrid, snyk, splunk, spotify, squarespace, sumologic, trello, twilio, twitch, twitter, vultr, yandex, zendesk]
      entropy: 3.3
    if: '\d[A-Za-z]+\d'
    examples:
      match:
        - 'SEGMENT_WRITE_KEY=<<{{alnum:32}}>>'
        - '"pagerdutyRoutingKey": "<<{{hex:32}}>>"'
        - 'twitch api - ''<<{{lower:30}}>>'''
      ignore: ['datadog_agent: {{hex:40}}', 'okta_app: okta_app_oauth.dashboard_production']
