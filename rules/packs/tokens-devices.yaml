# Passwords in the configuration of routers, switches and firewalls. Most of these encodings can be reversed.
version: 1
rules:
  - id: cisco-type-7
    kind: secret
    description: Cisco and Arista passwords of type 7.
    templates: ['password 7 {}', 'secret 7 {}', 'key 7 {}', 'key-string 7 {}', 'md5 7 {}', 'wpa-psk {ascii|hex} 7 {}']
    if: '^(?:[0-4]\d|5[0-2])(?:[0-9A-Fa-f]{2}){2,}$'
    examples:
      match: ['username admin password 7 <<08{{HEX:16}}>>', 'ip ospf message-digest-key 1 md5 7 <<13{{HEX:12}}>>']
      ignore: ['key 7 accepted', 'key 7 2024']
  - id: cisco-hash
    kind: secret
    description: Cisco password hashes of types 8 and 9.
    pattern:
      regex: '\B\$(?:8|9|14\$[\w./]{4})\$([\w./]{14}\$[\w./]{43})'
      keywords: ['$8$', '$9$', '$14$']
      entropy: 3
      token: true
    examples:
      match:
        - 'enable secret 9 $9$<<{{alnum:14}}${{alnum:43}}>>'
        - 'username admin secret 8 $8$<<{{alnum:14}}${{alnum:43}}>>'
        - 'enable secret 9 $14${{alnum:4}}$<<{{alnum:14}}${{alnum:43}}>>'
      ignore: ['at Main$$anonfun$9$apply']
  - id: juniper-secret
    kind: secret
    description: Junos secrets in the reversible encoding.
    pattern: {regex: '(?:^|[ "=:>])\$9\$([\w./-]{8,})(?:[ ";<]|$)', keywords: ['$9$'], entropy: 2.5}
    examples:
      match: ['authentication-key "$9$<<{{alnum:12}}-{{alnum:9}}>>"; ## SECRET-DATA']
      ignore: ['at Main$$anonfun$9$applyOrElse ']
  - id: fortinet-secret
    kind: secret
    description: Encrypted passwords of FortiOS.
    pattern: {regex: '\bENC ([A-Za-z0-9+/]{40,}={0,2})', keywords: [ENC], entropy: 3}
    examples:
      match: ['set psksecret ENC <<{{base64:170}}==>>', 'set passwd ENC <<SH2{{base64:59}}=>>']
      ignore: ['set password ENC XXXX']
  - id: palo-alto-secret
    kind: secret
    description: Encrypted passwords of PAN-OS.
    pattern: {regex: '-AQ==([A-Za-z0-9+/]{27}=[A-Za-z0-9+/]{22,}={0,2})', keywords: ['-AQ'], entropy: 3}
    examples:
      match: ['<bind>-AQ==<<{{base64:27}}={{base64:22}}==>></bind>']
      ignore: ['-AQ==']
  - id: palo-alto-api-key
    kind: secret
    description: API keys of PAN-OS.
    in_source: true
    pattern: {regex: '\bLUFRPT[A-Za-z0-9+/]{60,}', keywords: [LUFRPT], entropy: 3, token: true}
    examples:
      match: ['rejected <<LUFRPT{{base64:110}}>> as expired']
      ignore: ['LUFRPT{{alnum:8}}']
  - id: huawei-secret
    kind: secret
    description: Encrypted passwords of Huawei devices.
    pattern: {regex: '%[\^@$]%[#@$](\S{20,}?)%[\^@$]%[#@$]', keywords: ['%^%#', '%@%@', '%$%$'], entropy: 3}
    examples:
      match: ['snmp-agent community read cipher %^%#<<{{alnum:20}}!{{alnum:20}}>>%^%#']
      ignore: ['cipher %^%#...%^%#']
