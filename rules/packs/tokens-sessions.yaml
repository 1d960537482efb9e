# What web frameworks and operating systems issue to a user who has signed in, or encrypt for one.
version: 1
rules:
  - id: aspnet-protected-value
    kind: secret
    description: Cookies and tokens that ASP.NET Core has protected.
    pattern: {regex: '\bCfDJ8[\w+/-]{80,}', keywords: [CfDJ8], entropy: 3, token: true}
    examples:
      match: ['could not decrypt <<CfDJ8{{base64url:150}}>>']
      ignore: ['CfDJ8{{alnum:10}}']
  - id: windows-protected-value
    kind: secret
    description: What Windows has encrypted for a user, such as PowerShell's secure strings.
    pattern:
      regex: '\b(?:01000000[dD]08[cC]9[0-9a-fA-F]{100,}|AQAAANCMnd8BFdER[A-Za-z0-9+/]{100,})'
      keywords: ['01000000d08c9', AQAAANCMnd8BFdER]
      entropy: 2.5
      token: true
    examples:
      match:
        - 'rejected <<01000000d08c9ddf0115d1118c7a00c04fc297eb{{hex:300}}>> as expired'
        - 'rejected <<AQAAANCMnd8BFdERjHoAwE/Cl+s{{base64:200}}>> as expired'
      ignore: ['01000000d08c9ddf0115d1118c7a00c04fc297eb']
  - id: ntlm-response
    kind: secret
    description: The last message of an NTLM sign-in, which has the user's name and can be cracked for the password.
    pattern: {regex: '\bTlRMTVNTUAADAAAA[A-Za-z0-9+/]{60,}', keywords: [TlRMTVNTUAADAAAA], entropy: 2, token: true}
    examples:
      match: ['sending <<TlRMTVNTUAADAAAA{{base64:200}}>>']
      ignore: ['sending TlRMTVNTUAABAAAA{{base64:64}}']
  - id: kerberos-ticket
    kind: secret
    description: Kerberos tickets in SPNEGO tokens.
    pattern:
      regex: '\bYII[A-Za-z0-9+/]{2}[AQgw]YGKwYBBQUC[A-Za-z0-9+/]{200,}'
      keywords: [YGKwYBBQUC]
      entropy: 3
      token: true
    examples:
      match: ['sending <<YIIGhgYGKwYBBQUC{{base64:900}}>>']
      ignore: ['YIIGhgYGKwYBBQUC']
  - id: laravel-key
    kind: secret
    description: Laravel application keys.
    in_source: true
    pattern: {regex: '\bbase64:([A-Za-z0-9+/]{43})(?:=|$)', keywords: ['base64:'], entropy: 4, token: true}
    examples:
      match: ['Application key [base64:<<{{base64:43}}=>>] set']
      ignore: ['base64:{{base64:60}}']
  - id: laravel-encrypted-value
    kind: secret
    description: Cookies and other values that Laravel has encrypted.
    pattern: {regex: '\beyJpdiI6I[A-Za-z0-9+/]{150,}', keywords: [eyJpdiI6I], entropy: 3, token: true}
    examples:
      match: ['could not decrypt <<eyJpdiI6I{{base64:280}}>>']
      ignore: ['eyJpdiI6I{{alnum:12}}']
  - id: snowflake-session-token
    kind: secret
    description: Snowflake session and OAuth tokens.
    in_source: true
    pattern:
      regex: '\bver:\d-hint:\d+-(?:did:\d+-)?([A-Za-z0-9+/]{60,})'
      keywords: ['-hint:']
      entropy: 3
      token: true
    examples:
      match: ['ver:1-hint:{{digits:11}}-<<ETMsDgAAA{{base64:200}}>>']
      ignore: ['ver:1-hint:{{digits:11}}']
