# Tokens of social networks and streaming services.
version: 1
rules:
  - id: facebook-app-token
    kind: secret
    description: Facebook app and client tokens, which follow the id of the app and a bar.
    in_source: true
    pattern:
      regex: '\b\d{15,16}(?:\||%7[Cc])([0-9a-f]{32}|[\w-]{27})(?:[^\w-]|$)'
      keywords: [facebook, fb_, access_token, accessToken]
      entropy: 3
      random: true
    examples:
      match:
        - 'facebook: using {{digits:16}}|<<{{base64url:27}}>>'
        - 'GET graph.facebook.com/app?t={{digits:15}}%7C<<{{hex:32}}>>'
      ignore: ['facebook: {{digits:16}}|done']
  - id: twitter-bearer-token
    kind: secret
    description: App-only bearer tokens of X.
    in_source: true
    pattern:
      regex: '(?:^|[^\w+/-])(A{21}[A-P][\w+/%]{4,11}AAAAA[\w+/%]{26,40}(?:=|%3D)[A-Za-z0-9]{40,50})\b'
      keywords: [AAAAAAAAAAAAAAAAAAAAA]
      entropy: 4
      random: true
    examples:
      match: ['rejected <<AAAAAAAAAAAAAAAAAAAAAM{{alnum:4}}EAAAAA{{alnum:27}}%3D{{alnum:50}}>> as expired']
      ignore: ['AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA{{base64:80}}']
  - id: twitch-chat-token
    kind: secret
    description: Twitch chat tokens.
    in_source: true
    pattern: {regex: '\boauth:([a-z0-9]{30})\b', keywords: ['oauth:'], entropy: 3, token: true}
    examples:
      match: ['PASS oauth:<<{{lower:30}}>>']
      ignore: ['oauth:{{lower:12}}.example']
  - id: twitch-stream-key
    kind: secret
    description: Twitch stream keys.
    in_source: true
    pattern: {regex: '\blive_\d{6,}_[A-Za-z0-9]{30,}', keywords: [live_], entropy: 3, random: true, token: true}
    examples:
      match: ['rtmp://live.twitch.tv/app/<<live_{{digits:9}}_{{alnum:30}}>>']
      ignore: ['live_20240101_recording']
  - id: youtube-stream-key
    kind: secret
    description: YouTube stream keys.
    in_source: true
    pattern: {regex: '/live2/([a-z0-9]{4}(?:-[a-z0-9]{4}){3,4})\b', keywords: ['/live2/'], entropy: 2.5, random: true, token: true}
    examples:
      match: ['rtmp://a.rtmp.youtube.com/live2/<<{{lower:4}}-{{lower:4}}-{{lower:4}}-{{lower:4}}-{{lower:4}}>>']
      ignore: ['rtmp://a.rtmp.youtube.com/live2/xxxx-xxxx-xxxx-xxxx']
  - id: amazon-ivs-stream-key
    kind: secret
    description: Stream keys of Amazon IVS and Kick.
    in_source: true
    pattern:
      regex: '\bsk_[a-z]{2}-[a-z]+-\d_[A-Za-z0-9]{12}_[A-Za-z0-9]{20,}'
      keywords: [sk_us-, sk_eu-, sk_ap-]
      entropy: 3
      random: true
      token: true
    examples:
      match: ['rejected <<sk_us-west-2_{{alnum:12}}_{{alnum:30}}>> as expired']
      ignore: ['disk_us-west-2_{{alnum:12}}_{{alnum:30}}']
  - id: linkedin-client-secret
    kind: secret
    description: LinkedIn client secrets.
    in_source: true
    pattern: {regex: 'WPL_AP\d\.[A-Za-z0-9]{16}\.[\w+/]{6}', keywords: [WPL_AP], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<WPL_AP1.{{alnum:16}}.{{base64:6}}==>> as expired']
      ignore: ['WPL_AP1.{{alnum:4}}']
  - id: pinterest-token
    kind: secret
    description: Pinterest access and refresh tokens.
    in_source: true
    pattern: {regex: '\bpin[ar]_[A-Z0-9]{60,}', keywords: [pina_, pinr_], entropy: 3, token: true}
    examples:
      match: ['rejected <<pina_{{base32:96}}>> as expired']
      ignore: ['pina_{{base32:12}}']
  - id: vk-token
    kind: secret
    description: VK access tokens.
    in_source: true
    pattern: {regex: '\bvk[12]\.a\.[\w-]{100,}', keywords: [vk1.a., vk2.a.], entropy: 3, token: true}
    examples:
      match: ['rejected <<vk1.a.{{base64url:214}}>> as expired']
      ignore: ['vk1.a.{{alnum:12}}']
