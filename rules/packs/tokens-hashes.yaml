# Password hashes. The scheme and its cost stay. Source code holds them as test data, so they count in logs only.
version: 1
rules:
  - id: bcrypt-hash
    kind: secret
    description: bcrypt hashes.
    pattern: {regex: '\$2[abxy]?\$\d\d\$([\w./]{53,})', keywords: ['$2a$', '$2b$', '$2x$', '$2y$', '$2$'], entropy: 3, token: true}
    examples:
      match: ['$2b$12$<<{{alnum:30}}./{{alnum:21}}>>']
      ignore: ['$2b$12${{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxx./xxxxxxxxxxxxxxxxxxxxx']
  - id: sha-crypt-hash
    kind: secret
    description: SHA-256 and SHA-512 crypt hashes, as in /etc/shadow.
    pattern: {regex: '\B\$[56]\$(?:rounds=\d+\$)?([\w./+-]{1,16}\$[\w./]{43,})', keywords: ['$5$', '$6$'], entropy: 3}
    examples:
      match: ['root:$6$<<{{alnum:16}}${{alnum:86}}>>:19000:0:99999:7:::', '$5$rounds=5000$<<{{alnum:8}}${{alnum:43}}>>']
      ignore: ['$5$rounds=5000${{digits:1}}xxxxxxx$xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: md5-crypt-hash
    kind: secret
    description: MD5 crypt hashes, also those of htpasswd.
    pattern: {regex: '\B\$(?:1|apr1)\$([\w./]{1,8}\$[\w./]{22,})', keywords: ['$1$', '$apr1$'], entropy: 3, token: true}
    examples:
      match: ['admin:$apr1$<<{{alnum:8}}${{alnum:22}}>>', '$1$<<{{alnum:8}}${{alnum:22}}>>']
      ignore: ['$1${{digits:1}}xxxxxxx$xxxxxxxxxxxxxxxxxxxxxx', 'at Main$$anonfun$1$apply$mcVspecializedForEachRow']
  - id: yescrypt-hash
    kind: secret
    description: yescrypt hashes.
    pattern: {regex: '\$g?y\$[\w./]+\$([\w./]+\$[\w./]{43,})', keywords: ['$y$', '$gy$'], entropy: 3, token: true}
    examples:
      match: ['root:$y$j9T$<<{{alnum:22}}${{alnum:43}}>>:19000:0:99999:7:::']
      ignore: ['root:$y$j9T${{digits:1}}xxxxxxxxxxxxxxxxxxxxx$xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx:19000:0:99999:7:::']
  - id: argon2-hash
    kind: secret
    description: Argon2 and scrypt hashes in the PHC string format.
    pattern: {regex: '\$(?:argon2(?:id|i|d)|scrypt)\$(?:v=\d+\$)?\w+=[\w=,]+\$([\w+/.-]+={0,2}\$[\w+/.-]{16,}={0,2})', keywords: ['$argon2', '$scrypt$'], entropy: 3}
    examples:
      match:
        - '$argon2id$v=19$m=65536,t=3,p=4$<<{{base64:22}}${{base64:43}}>>'
        - '$scrypt$ln=16,r=8,p=1$<<{{base64:22}}${{base64:43}}>>'
      ignore: ['$scrypt$ln=16,r=8,p=1${{digits:1}}xxxxxxxxxxxxxxxxxxxxx$xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: pbkdf2-hash
    kind: secret
    description: PBKDF2 hashes of Django, Werkzeug and Passlib.
    pattern: {regex: 'pbkdf2(?:[_:-]sha\d+)?[$:]\d+\$([\w+/.]+\$[\w+/.]{27,})', keywords: [pbkdf2], entropy: 3, token: true}
    examples:
      match:
        - 'pbkdf2_sha256$600000$<<{{alnum:22}}${{base64:43}}=>>'
        - 'pbkdf2:sha256:600000$<<{{alnum:16}}${{hex:64}}>>'
      ignore: ['pbkdf2_sha256$600000${{digits:1}}xxxxxxxxxxxxxxxxxxxxx$xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx=']
  - id: phpass-hash
    kind: secret
    description: Portable PHP hashes of WordPress and phpBB, and those of Drupal.
    pattern: {regex: '\B\$[PHS]\$([\w./]{31,})', keywords: ['$P$', '$H$', '$S$'], entropy: 3, token: true}
    examples:
      match: ['$P$<<B{{alnum:30}}>>', '$S$<<D{{alnum:51}}>>']
      ignore: ['$P$B{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: ldap-hash
    kind: secret
    description: Salted SHA and MD5 hashes of LDAP directories.
    pattern: {regex: '\{S(?:SHA(?:256|384|512)?|MD5)\}([A-Za-z0-9+/]{22,}={0,2})', keywords: [SSHA, SMD5], entropy: 3}
    examples:
      match: ['{SSHA}<<{{base64:32}}>>']
      ignore: ['{SSHA}{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: postgres-scram-hash
    kind: secret
    description: PostgreSQL SCRAM verifiers.
    pattern: {regex: 'SCRAM-SHA-256\$\d+:([A-Za-z0-9+/]+={0,2}\$[A-Za-z0-9+/]{43}=:[A-Za-z0-9+/]{43}=)', keywords: ['SCRAM-SHA-256$'], entropy: 3}
    examples:
      match: ['SCRAM-SHA-256$4096:<<{{base64:22}}==${{base64:43}}=:{{base64:43}}=>>']
      ignore: ['SCRAM-SHA-256$4096:{{digits:1}}xxxxxxxxxxxxxxxxxxxxx==$xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx=:xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx=']
  - id: mysql-hash
    kind: secret
    description: Password hashes of MySQL and MariaDB.
    pattern: {regex: '(?:^|[^\w*])\*([0-9A-F]{40})\b', keywords: ['*'], entropy: 3, token: true}
    examples:
      match: ['| root | *<<{{HEX:40}}>> |']
      ignore: ['**{{HEX:40}}**']
  - id: postgres-md5-hash
    kind: secret
    description: MD5 password hashes of PostgreSQL and PgBouncer.
    pattern: {regex: '(?:^|[^\w./-])md5([0-9a-f]{32})(?:[^\w.-]|$)', keywords: [md5], entropy: 3, token: true}
    examples:
      match: ['"app" "md5<<{{hex:32}}>>"']
      ignore: ['md5:{{hex:32}}', 'md5{{hex:32}}.MainActivity']
  - id: nt-hash
    kind: secret
    description: Windows password hashes, after the empty LAN Manager hash.
    pattern:
      regex: '(?i)aad3b435b51404eeaad3b435b51404ee:([0-9a-f]{32})'
      keywords: [aad3b435b51404ee]
      entropy: 3
      token: true
    examples:
      match: ['Guest:501:aad3b435b51404eeaad3b435b51404ee:<<{{hex:32}}>>:::']
      ignore: ['aad3b435b51404eeaad3b435b51404ee']
  - id: grub-hash
    kind: secret
    description: GRUB password hashes.
    pattern:
      regex: 'grub\.pbkdf2\.sha512\.\d+\.([0-9A-F]{32,}\.[0-9A-F]{32,})'
      keywords: [grub.pbkdf2.]
      entropy: 3
      token: true
    examples:
      match: ['grub.pbkdf2.sha512.10000.<<{{HEX:128}}.{{HEX:128}}>>']
      ignore: ['grub.pbkdf2.sha512.10000.SALT.HASH']
  - id: aspnet-identity-hash
    kind: secret
    description: Password hashes of ASP.NET Core Identity.
    pattern:
      regex: '\bAQAAAA[EI]AA[A-Za-z0-9+/]{3}AAAAE[A-Za-z0-9+/]{65}'
      keywords: [AQAAAAEAA, AQAAAAIAA]
      entropy: 3
      token: true
    examples:
      match: ['stored <<AQAAAAIAAYagAAAAE{{base64:65}}==>>']
      ignore: ['AQAAAAIAAYagAAAAE']
