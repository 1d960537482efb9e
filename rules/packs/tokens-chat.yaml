# Tokens and webhook URLs of chat, social and messaging services.
version: 1
rules:
  - id: slack-token
    kind: secret
    description: Slack bot, user, workspace and session tokens.
    in_source: true
    pattern: {regex: '\bxox[abcoprs]-\d+-[A-Za-z0-9-]{16,}', keywords: [xoxa-, xoxb-, xoxc-, xoxo-, xoxp-, xoxr-, xoxs-], entropy: 3, random: true, token: true}
    examples:
      match:
        - 'rejected <<xoxb-{{digits:12}}-{{digits:13}}-{{alnum:24}}>> as expired'
        - '{"got":"<<xoxp-{{digits:12}}-{{digits:12}}-{{digits:13}}-{{hex:32}}>>"}'
      ignore: ['xoxb-{{digits:1}}00000000000-0000000000000-xxxxxxxxxxxxxxxxxxxxxxxx', 'xoxb-your-bot-token-goes-here']
  - id: slack-app-token
    kind: secret
    description: Slack app-level tokens.
    in_source: true
    pattern: {regex: '\bxapp-\d-[A-Z0-9]{8,}-[A-Za-z0-9-]{30,}', keywords: [xapp-], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<xapp-1-A{{upper:10}}-{{digits:13}}-{{hex:64}}>> as expired']
      ignore: ['xapp-1-A{{digits:1}}XXXXXXXXX-0000000000000-0000000000000000000000000000000000000000000000000000000000000000']
  - id: slack-rotating-token
    kind: secret
    description: Slack configuration, rotating and refresh tokens.
    in_source: true
    pattern: {regex: '\bxoxe(?:\.xox[bp])?-\d-[\w-]{40,}', keywords: [xoxe], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<xoxe.xoxp-1-{{alnum:164}}>> as expired', '{"got":"<<xoxe-1-{{alnum:146}}>>"}']
      ignore: ['xoxe-1-{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: slack-cookie
    kind: secret
    description: Slack session cookies.
    in_source: true
    pattern: {regex: '\bxoxd-[A-Za-z0-9+/]{40,}', keywords: [xoxd-], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<xoxd-{{base64:140}}>> as expired']
      ignore: ['xoxd-{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: slack-webhook
    kind: secret
    description: The path of a Slack webhook, workflow, trigger or response URL.
    in_source: true
    pattern: {regex: 'hooks\.slack(?:-gov)?\.com/(?:services|workflows|triggers|commands|actions|app)/((?:[A-Z0-9]+/){2,3}[A-Za-z0-9]{16,})', keywords: [hooks.slack], entropy: 3, random: true, token: true}
    examples:
      match:
        - 'POST https://hooks.slack.com/services/<<T{{upper:10}}/B{{upper:10}}/{{alnum:24}}>>'
        - 'POST https://hooks.slack.com/triggers/<<T{{upper:10}}/{{digits:13}}/{{hex:32}}>>'
      ignore: ['POST https://hooks.slack.com/services/T{{digits:1}}XXXXXXXXX/BXXXXXXXXXX/xxxxxxxxxxxxxxxxxxxxxxxx']
  - id: discord-bot-token
    kind: secret
    description: Discord bot and user tokens.
    in_source: true
    pattern: {regex: '\b[MNO][DTjz][A-Za-z0-9]{21,26}\.[\w-]{6}\.[\w-]{27,}', keywords: [MT, Mj, Mz, ND, NT, Nj, Nz, OD, OT], entropy: 4, random: true, token: true}
    examples:
      match:
        - 'rejected <<MT{{alnum:24}}.G{{base64url:5}}.{{base64url:38}}>> as expired'
        - '{"got":"<<OD{{alnum:22}}.Y{{base64url:5}}.{{base64url:27}}>>"}'
      ignore: ['OD{{digits:1}}xxxxxxxxxxxxxxxxxxxxx.Yxxxxx.xxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: discord-webhook
    kind: secret
    description: The token of a Discord webhook URL.
    in_source: true
    pattern: {regex: 'discord(?:app)?\.com/api/(?:v\d+/)?webhooks/\d+/([\w-]{50,})', keywords: ['/webhooks/'], entropy: 3, random: true, token: true}
    examples:
      match: ['POST https://discord.com/api/webhooks/1/<<{{base64url:68}}>>']
      ignore: ['POST https://discord.com/api/webhooks/1/{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: telegram-bot-token
    kind: secret
    description: Telegram bot tokens, also in a Bot API URL.
    in_source: true
    pattern: {regex: '(?:\b|bot)(\d{6,}:AA[\w-]{32,})', keywords: [':AA'], entropy: 3, random: true, token: true}
    examples:
      match:
        - 'rejected <<{{digits:10}}:AA{{base64url:33}}>> as expired'
        - 'POST /bot<<{{digits:10}}:AA{{base64url:33}}>>/sendMessage'
      ignore: ['{{digits:1}}000000000:AAxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: teams-webhook
    kind: secret
    description: The secret part of a Microsoft Teams webhook URL.
    in_source: true
    pattern: {regex: '/IncomingWebhook/([0-9a-f]{32}/[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}(?:/[\w-]{20,})?)', keywords: ['/IncomingWebhook/'], entropy: 3, random: true, token: true}
    examples:
      match:
        - 'POST /IncomingWebhook/<<{{hex:32}}/{{uuid}}/V2{{base64url:44}}>>'
        - 'POST /IncomingWebhook/<<{{hex:32}}/{{uuid}}>>'
      ignore: ['POST /IncomingWebhook/{{digits:1}}0000000000000000000000000000000/00000000-0000-0000-0000-000000000000']
  - id: mattermost-webhook
    kind: secret
    description: The key of a Mattermost webhook URL.
    in_source: true
    pattern: {regex: '://[^/]+/hooks/([a-z0-9]{26})\b', keywords: ['/hooks/'], entropy: 2.5, token: true}
    examples:
      match: ['POST https://example.com/hooks/<<{{lower:26}}>>']
      ignore: ['POST https://example.com/hooks/{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxx', '/srv/git/hooks/{{lower:26}}']
  - id: feishu-webhook
    kind: secret
    description: The key of a Feishu or Lark bot URL.
    in_source: true
    pattern: {regex: '/open-apis/bot/(?:v2/)?hook/([\w-]{32,})', keywords: ['/open-apis/bot/'], entropy: 2.5, random: true, token: true}
    examples:
      match: ['POST /open-apis/bot/v2/hook/<<{{uuid}}>>']
      ignore: ['POST /open-apis/bot/v2/hook/{{digits:1}}0000000-0000-0000-0000-000000000000']
  - id: zapier-webhook
    kind: secret
    description: The path of a Zapier catch hook.
    in_source: true
    pattern: {regex: 'hooks\.zapier\.com/hooks/catch/(\d+/[A-Za-z0-9]{5,})', keywords: [hooks.zapier.], entropy: 1.8, random: true, token: true}
    examples:
      match: ['POST https://hooks.zapier.com/hooks/catch/<<{{digits:8}}/{{lower:7}}>>/']
      ignore: ['POST https://hooks.zapier.com/hooks/catch/{{digits:1}}0000000/xxxxxxx/']
  - id: ifttt-webhook
    kind: secret
    description: The key of an IFTTT webhook URL.
    in_source: true
    pattern: {regex: 'maker\.ifttt\.com/(?:use|trigger/.+/with/key)/([\w-]{20,})', keywords: [maker.ifttt.], entropy: 3, random: true, token: true}
    examples:
      match: ['POST https://maker.ifttt.com/trigger/test/with/key/<<{{base64url:22}}>>']
      ignore: ['POST https://maker.ifttt.com/trigger/test/with/key/{{digits:1}}xxxxxxxxxxxxxxxxxxxxx']
  - id: matrix-token
    kind: secret
    description: Access and refresh tokens of the Synapse Matrix server.
    in_source: true
    pattern: {regex: '\bsy[tr]_[\w+/-]+_[A-Za-z]{20}_[A-Za-z0-9]{6,}', keywords: [syt_, syr_], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<syt_{{alnum:8}}_{{letters:20}}_{{alnum:6}}>> as expired']
      ignore: ['syt_{{digits:1}}xxxxxxx_xxxxxxxxxxxxxxxxxxxx_xxxxxx']
  - id: meta-token
    kind: secret
    description: Facebook and WhatsApp Graph API tokens.
    in_source: true
    pattern: {regex: '(?:^|[^\w+/-])(EAA[A-Za-z0-9]{90,})(?:[^\w+/-]|$)', keywords: [EAA], entropy: 4.5, random: true, token: true}
    examples:
      match: ['rejected <<EAA{{alnum:190}}>> as expired']
      ignore:
        - 'EAA{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx'
        - '{{base64:40}}/EAA{{alnum:100}}+{{base64:20}}'
  - id: instagram-token
    kind: secret
    description: Instagram API tokens.
    in_source: true
    pattern: {regex: '\bIG(?:QV|QW|AA)[\w-]{100,}', keywords: [IGQV, IGQW, IGAA], entropy: 3, token: true}
    examples:
      match: ['rejected <<IGQV{{base64url:150}}>> as expired', '{"got":"<<IGAA{{alnum:170}}>>"}']
      ignore: ['IGQV{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: twilio-api-key
    kind: secret
    description: Twilio API key ids.
    in_source: true
    pattern: {regex: '\bSK[0-9a-fA-F]{32}\b', keywords: [SK], entropy: 2.5, token: true}
    examples:
      match: ['rejected <<SK{{hex:32}}>> as expired']
      ignore: ['SK{{digits:1}}0000000000000000000000000000000']
  - id: onesignal-key
    kind: secret
    description: OneSignal app and organization keys.
    in_source: true
    pattern: {regex: 'os_v2_(?:app|org)_[a-z0-9]{80,}', keywords: [os_v2_], entropy: 3, token: true}
    examples:
      match: ['rejected <<os_v2_app_{{lower:103}}>> as expired']
      ignore: ['os_v2_app_{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: discord-user-token
    kind: secret
    description: Discord tokens of users with two factors.
    in_source: true
    pattern: {regex: '\bmfa\.[\w-]{84,}', keywords: [mfa.], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<mfa.{{base64url:84}}>> as expired']
      ignore: ['mfa.{{alnum:20}}']
  - id: discord-interaction-token
    kind: secret
    description: The tokens that answer a Discord interaction.
    in_source: true
    pattern: {regex: '\baW50ZXJhY3Rpb246[\w-]{60,}', keywords: [aW50ZXJhY3Rpb246], entropy: 3, random: true, token: true}
    examples:
      match: ['POST /interactions/{{digits:19}}/<<aW50ZXJhY3Rpb246{{alnum:190}}>>/callback']
      ignore: ['aW50ZXJhY3Rpb246']
  - id: webex-token
    kind: secret
    description: Webex access and bot tokens.
    in_source: true
    pattern:
      regex: '\b[A-Za-z0-9]{64}_[A-Z0-9]{4}_[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}'
      keywords: ['_PF84_', '_P0A1_', '_PE93_']
      entropy: 3
      random: true
      token: true
    examples:
      match: ['rejected <<{{alnum:64}}_PF84_{{uuid}}>> as expired']
      ignore: ['cluster_PF84_{{uuid}}']
  - id: dingtalk-secret
    kind: secret
    description: Signing secrets of DingTalk robots.
    in_source: true
    pattern: {regex: '\bSEC[0-9a-f]{64}\b', keywords: [SEC], entropy: 3, token: true}
    examples:
      match: ['rejected <<SEC{{hex:64}}>> as expired']
      ignore: ['SEC{{hex:16}}']
  - id: ntfy-token
    kind: secret
    description: ntfy access tokens.
    in_source: true
    pattern: {regex: '\btk_[a-z0-9]{29}\b', keywords: [tk_], entropy: 3.5, token: true}
    examples:
      match: ['rejected <<tk_{{lower:29}}>> as expired']
      ignore: ['gtk_{{lower:29}}']
  - id: pubnub-key
    kind: secret
    description: PubNub publish, subscribe and secret keys.
    in_source: true
    pattern:
      regex: '\b(?:[ps]ub-c-[0-9a-z-]{36}|sec-c-[A-Za-z0-9]{48})'
      keywords: [pub-c-, sub-c-, sec-c-]
      entropy: 3
      random: true
      token: true
    examples:
      match: ['rejected <<pub-c-{{uuid}}>> as expired', 'rejected <<sec-c-{{alnum:48}}>> as expired']
      ignore: ['sub-c-{{hex:8}}']
  - id: intercom-token
    kind: secret
    description: Intercom access tokens.
    in_source: true
    pattern: {regex: '\bdG9rO[gijm][A-Za-z0-9+/]{53,}', keywords: [dG9rO], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<dG9rOj{{alnum:53}}=>> as expired']
      ignore: ['dG9rOj{{alnum:8}}']
  - id: expo-push-token
    kind: secret
    description: Expo push tokens.
    in_source: true
    pattern: {regex: 'Expo(?:nent)?PushToken\[([\w-]{20,})\]', keywords: [ExponentPushToken, ExpoPushToken], entropy: 3, random: true}
    examples:
      match: ['to: ExponentPushToken[<<{{base64url:22}}>>]']
      ignore: ['ExponentPushToken[xxxxxxxxxxxxxxxxxxxxxx]']
