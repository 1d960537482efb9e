# Where people's names stand.
version: 1
rules:
  - id: home-directory
    kind: user
    description: A home directory on Linux, macOS, Windows or WSL, and the path below it, as far as a tool's own folder.
    in_source: true
    templates: ['/home/{home}', '/Users/{home}', '/USERS/{home}', ':/users/{home}', '/c/users/{home}', '/documents and settings/{home}',
      '/run/media/{home}', ' /media/{home}',
      '/nfs/users/{home}']
    unless: '^(jre|bin|lib)(/|$)'
    examples:
      match:
        - 'open /home/<<mira>>/src/<<tolvane>>/.terraform/plugins/linux_amd64/x: denied'
        - '"C:\\Users\\<<Mira>> <<Okafor>>\\AppData\\Local\\Temp"'
        - 'file=%2FUsers%2F<<mira>>%2FDocuments'
        - '/home/runner/work/<<quillfen>>/main.go:12'
      ignore: ['/home/ubuntu/.kube/config', '/home/$USER/bin', 'C:\Users\Public\Desktop', 'GET /home/index.html']
  - id: home-path
    kind: path
    description: A path below ~, $HOME or root's home directory.
    grade: likely
    templates: ['~/{}', '$HOME/{}', '{ |"|=}/root/{}', '%USERPROFILE%/{}']
    examples:
      match: ['cd ~/src/<<tolvane>>', 'open /root/<<quillfen>>/main.tf']
      ignore: ['~/.kube/config', '/root/.m2/repository/org/quillfen']
  - id: macos-temporary-folder
    kind: path
    description: The name of a macOS user's temporary folder, which is a hash of their account's id.
    templates: ['/var/folders/{*}/{name}/']
    if: '^[a-z0-9_]{20,}$'
    examples:
      match: ['/var/folders/k2/<<{{lower:30}}>>/T/plugin123']
      ignore: ['/var/folders/k2/x/T/']
  - id: user-field
    kind: user
    description: The value of a field that names an account or a person.
    grade: likely
    keys: ['*user', '*username', '*login', '*login_name', logname, ruser, acct, '*owner', '*author', '*committer', '*actor', '*assignee',
      '*requester', '*created_by', '*updated_by', '*modified_by', '*deleted_by', '*requested_by', '*approved_by', '*triggered_by',
      '*started_by', '*implemented_by', '*deployed_by', '*first_name', '*last_name', '*given_name', '*family_name', '*surname', '*middle_name', '*real_name', '*nickname',
      '*full_name', '*principal_name', '*sam_account_name', upn, '*maintainer', '*creator', '*contact_name', '*customer_name', who,
      ciuser, auid, '*patient', '*patient_name', '*employee', '*employee_name', '*cardholder', '*card_holder', '*holder_name', '*maiden_name',
      '*legal_name', '*person_name', '*recipient_name', '*sender_name', '*buyer',
      usuario, nombre_usuario, nombres, nombre_completo, '*apellido', '*apellidos', sobrenome, nome_completo, cognome, utente, utilisateur, prenom,
      benutzer, benutzername, vorname, nachname, gebruiker, voornaam, achternaam, nazwisko, kullanici, whoami,
      пользователь, Пользователь, логин, Логин, 用户名, 姓名, ユーザー名]
    not_keys: ['*last_login', '*root_login', '*cpu_user', '*per_user', '*time_user', '*factor', '*reactor', '*extractor', '*is_owner']
    unless: '\.(socket|timer|path|service|target)$|^\d+(\.\d+)?[a-z%]{0,2}$|^\d+m\d|^(bucket|Bucket)[-O]|^projects?-(owner|editor|viewer)s|^service_(started|healthy|completed)|^registry\.(terraform\.io|opentofu\.org)/'
    examples:
      match: ['user=<<mira>> port=22', '"createdBy": "<<Mira>> <<Okafor>>"', 'USER=<<will>>', '<UserName><<mira>></UserName>']
      ignore: ['USER=root', 'ruser= rhost=', 'user: lookup failed for uid', '"owner": null', 'user=0.25s', 'user = var.name']
  - id: user-in-message
    kind: user
    description: The user in the messages of sshd, sudo, su, PAM, systemd, cron and databases.
    templates: ['{invalid|illegal|authenticating} user {} {from|port|[}', 'invalid user {}$', 'authenticating user {} {#}.',
      'disconnected from user {} {#}', '{password|publickey|keyboard-interactive/pam|none|gssapi-with-mic} for {} from',
      'authentication failures for {} ', '{opened|closed|failed|changed} for user {}', '{for|met by} user "{}"', '[pid {#}] [{}] {OK|FAIL|FTP} ', '({}@{...}) [{INFO|NOTICE}] ',
      'USER {}: Login successful', 'authenticated as principal {} on {name}', '{#} of user {}',
      'UUID of player {} is', ': {} {joined|left} the game', ': {} issued server command:', '{}[/{...}] logged in with entity',
      'Logged in to {*} {as|account} {}', 'submitted from host <{host}> by user <{}> in cluster <{name}>', 'logged in as: {} ({name})',
      'by {}(uid=', '{} : {TTY|PWD}=', '(to {}) {} on', 'su for {} by {}', '({}) CMD', 'password for {}:', 'started by user {text}$',
      '^{Lanzada por el usuario|Gestartet durch Benutzer|Iniciado pelo usuário|Iniciada pelo usuário|Запущена пользователем} {text}$',
      '^Démarré par l"utilisateur {text}$',
      ' {a|b} _ {i|o|d} r {} ftp {#} ',
      '{new|add|delete|removed} user "{}"', 'role "{}" does not exist', 'user "{}" {cannot|does|is|not}', '"{}"@"{host}"',
      '{logged|signed} in as {}', '^{} {pts/|tty}{#} ', '/var/{spool/mail|mail|spool/cron/crontabs}/{}', '/tmp/hsperfdata_{}',
      'Hi {}! You', 'uid={#}({})', 'u={} n=', 'p={#} u={} |', 'FOR USER: {}', 'as user {}', 'pytest-of-{}', '/tmp/git-ssh-{*}-{production|staging}-{word}.sh',
      'user id={};',
      'sshd: {}{@pts| [priv]|$}', '{-rw|drw|lrw|-r-|dr-}{*} {#} {} {} {#}',
      'add "{}" to {|shadow }group', 'password changed for {}', 'failed for {} on /dev', 'started by {} in {/|C:|D:|E:}',
      'uid={},{*}=', 'denied to {}.', 'pull request #{#} from {}/', 'user.name "{text}"',
      '{psql|pg_dump} -h {host} -U {}', '{mysql|mysqldump|login} -u {}', 'curl {|-s }{-u|--user} {}:',
      '{}:{...}@tcp(', 'snmp-server user {} ', '^username {} {password|secret|privilege}', '{-U|--user}{ |=}{}%', '{_AUTHOR|USER_NAME}={text}{ <|$}',
      '^{first|last|full|given|family} name: {text}$', ': MAINTAINER {text}{ <|$}',
      '{iPhone|Apple|Mac|Developer ID} {Developer|Development|Distribution|Application}: {text} (']
    unless: '^in (/|[A-Z]:)|^\d+$'
    examples:
      match:
        - 'Failed password for invalid user <<mira>> from 10.0.0.1 port 22'
        - 'session opened for user root(uid=0) by <<mira>>(uid=1000)'
        - 'sudo:   <<mira>> : TTY=pts/0 ; PWD=/ ; USER=root'
        - 'FATAL: password authentication failed for user "<<ledger>>"'
        - '<<mira>>     pts/3        :0'
        - 'p=312 u=<<mira>> n=ansible'
      ignore: ['session closed for user root', 'Failed password for root from', 'check pass; user unknown']
  - id: user-in-prose
    kind: user
    description: An uncommon word after "user", in a greeting or a message about a login, or as an @mention.
    weak: true
    templates: [' @{} ', ' @{}{,|:|!|?|)}', '{for|by|of|to|from|with} user {}', ' user "{}"', ' User {} ', '/api/users/{}', '/v{#}/users/{}',
      '{Welcome|Welcome back|Hello|Dear}{|,} {}{,|!|$}', '{logged in|created|deleted|added} user {}', '{} logged {in|out}',
      '{login|authentication} {successful|succeeded|failed} for {}', '{invalid|wrong|incorrect} password for {}',
      '{running|authenticated|connected|logged in} as{|:} {}', 'current user is {}', '{compiled|built} by {}{ on |@}{host}',
      '{}"s {MacBook|iPhone|iPad|iMac|AirPods}', 'iPhone {de|von|di|van|do|da|của} {}', '{iPhone|iPad} {}"s ', '^{} in ~/',
      '{licensed|product is registered} to{|:} {}']
    unless: '^(if\d+|\d.*|[0-9a-f]{6,}|.{1,2})$'
    examples:
      match: ['thanks @<<mira>>!', '@<<okafor42>>', 'lookup for user <<mira>> failed']
      ignore: ['@module=sdk @Override', 'waiting for user input', 'npm i @quillfen/core']
  - id: full-name
    kind: user
    description: The name before an e-mail address in angle brackets.
    weak: true
    templates: ['{name} <{*}@', '{name} {name} <{*}@']
    if: '^\p{Lu}'
    examples:
      match: ['Signed-off-by: <<Mira>> <<Okafor>> <mo@example.com>']
      ignore: ['Debian Kernel Team <kernel@example.com>']
  - id: titled-name
    kind: user
    description: A name after a title such as Dr.
    weak: true
    templates: ['{Dr|Dra|Mr|Mrs|Ms|Prof|Sr|Sra|Mme}. {word}', '{Dr|Dra|Mr|Mrs|Ms|Prof|Sr|Sra|Mme}. {word} {word}']
    if: '^\p{Lu}\P{Lu}'
    examples:
      match: ['booked with Dr. <<Okafor>> today']
      ignore: ['took 5 Ms. Retrying now']
  - id: passwd-name
    kind: user
    description: The full name in a person's line of /etc/passwd.
    pattern: {regex: ':x:[1-5]\d{3,8}:\d+:([^:,]+)', keywords: [':x:'], name: true}
    examples:
      match: ['mo:x:1001:1001:<<Mira>> <<Okafor>>,,,:/srv:/bin/bash']
      ignore: ['list:x:38:38:Mailing List Manager:/var/list:/usr/sbin/nologin']
  - id: ssh-destination
    kind: user
    description: user@host as an argument of ssh and its like, or in a prompt.
    templates: ['{ssh|sftp|mosh|ssh-copy-id} {}@{host}', '{}@{host}: Permission denied', '{}@{host}"s password', '{}@{host} {~|MINGW64}',
      '{}@{host} {*} % ']
    examples:
      match: ['ssh <<mira>>@<<quillfen>> uptime']
      ignore: ['ssh git@github.com']
  - id: access-log-user
    kind: user
    description: The user column of a web server's access log.
    templates: ['- {} [{#}/{Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec}/{#}:']
    unless: '^-$'
    examples:
      match: ['10.0.0.1 - <<mira>> [31/Jan/2024:10:20:30 +0000] "GET / HTTP/1.1" 200']
      ignore: ['10.0.0.1 - - [31/Jan/2024:10:20:30 +0000] "GET / HTTP/1.1" 200']
  - id: user-column
    kind: user
    description: The user column of ps, top, w and the like.
    grade: likely
    columns: [USER, OWNER, UID, LOGIN, AUTHINFO]
    unless: '^\d+$'
    examples:
      match: ["USER       PID %CPU\nroot         1  0.0\n<<mira>>       812  0.1"]
      ignore: ["THE USER IS GONE\nmira left"]
  - id: windows-account
    kind: user
    description: DOMAIN\user, and the server and share of a UNC path.
    recogniser: domain-user
    examples:
      match: ['logon by <<TOLVANE>>\<<mira>> failed', 'copy \\<<quillfen>>\<<ledgers>>\a.txt']
      ignore: ['NT AUTHORITY\SYSTEM HKLM\Software BUILTIN\Administrators']
  - id: windows-sid
    kind: account
    description: The part of a Windows security identifier that names a machine or a domain.
    pattern: {regex: '\b[Ss]-1-(?:5-21-(\d{6,10}-\d{6,10}-\d{6,10})|12-1-(\d{6,10}(?:-\d{6,10}){3}))', keywords: [s-1-5-21-, s-1-12-1-], token: true}
    examples:
      match: ['S-1-5-21-<<1{{digits:9}}-2{{digits:8}}-3{{digits:9}}>>-1001']
      ignore: ['S-1-5-18 S-1-5-32-544']
  - id: distinguished-name
    kind: name
    description: The parts of an LDAP or certificate name. Those of well-known authorities stay.
    grade: likely
    templates: ['{cn|ou|O|dc}={part}', '{CN|OU|O} = {part}']
    unless: '^\d|^(com|org|net|local|[a-z]{2})$|\b(CA|Root|Trust|Authority|Encrypt|DigiCert|Amazon|Microsoft|Google|Users|Computers|People)\b|^system:|^[RE]\d+$'
    examples:
      match: ['bind as CN=<<Mira>> <<Okafor>>,OU=Users,DC=<<tolvane>>,DC=com']
      ignore: ["issuer: C=US, O=Let's Encrypt, CN=R11"]
  - id: phone-field
    kind: account
    description: The value of a field that holds a phone, card or social security number.
    keys: ['*phone', '*phone_number', '*telephone', mobile, msisdn, '*card_number', '*ssn', iban, imei, imsi, iccid, tel, fax, '*mobile_number',
      '*cell_number', '*contact_number', '*phone_no', '*phone1', '*phone2', '*whatsapp', '*telefono', telefono1, telefono2, '*telefone',
      '*telefon', telefonnummer, telefoon, '*celular', cellulare, movil, portable, handy]
    if: '^\+?[(\d][\d() ./-]{4,}\d$'
    examples:
      match: ['phone=<<2025550143>>', 'phone="(<<202) 555-0143>>"', 'ssn=<<078-05-1120>>', '"celular":"<<2025550143>>"']
      ignore: ['mobile=true']
  - id: phone-in-message
    kind: account
    description: A number after "phone", and the number in a WhatsApp address.
    templates: ['{phone|phone number|mobile number}{ | +}{word}', '{word}@{c.us|g.us|s.whatsapp.net|lid}']
    if: '^\d{8,20}$'
    examples:
      match: ['sent to phone <<2025550143>>', 'from <<12025550143>>@s.whatsapp.net']
      ignore: ['phone 2 is busy']
  - id: personal-id
    kind: account
    description: National ids, numbers of documents, dates of birth and postal codes.
    keys: ['*national_id', '*tax_id', '*vat_id', '*vat_number', '*passport', '*passport_number', '*passport_no', '*license_number',
      '*licence_number', '*drivers_license', '*social_security', '*social_security_number', '*insurance_number', nino, nhs_number, cpf, bsn,
      pesel, aadhaar, personnummer, '*dob', '*date_of_birth', '*birth_date', '*birthday', '*zip_code', zip, '*postal_code', '*post_code',
      '*routing_number', '*license_plate', vin, mrn, '*document_number', '*id_number', dni, nif, cedula, curp, cnpj, '*documento', codice_fiscale,
      fecha_nacimiento, data_nascimento, date_naissance, geburtsdatum, codigo_postal, code_postal, cep, plz]
    templates: ['date of birth: {text}$']
    if: '^[A-Za-z]{0,4}[ -]?\d[\w ./:-]{3,30}$'
    examples:
      match: ['dob=<<1984-03-17>>', '"postcode": "<<AB1 2CD>>"', 'passport_no: <<X{{digits:8}}>>']
      ignore: ['zip=true', 'dob: unknown']
  - id: postal-address
    kind: name
    description: The lines of a postal address.
    keys: ['*street', '*street_address', '*street_name', '*address_line', '*address_line1', '*address_line2', address1, address2,
      '*billing_address', '*shipping_address', '*home_address', '*postal_address', '*mailing_address', '*formatted_address', '*city',
      '*birth_place', '*place_of_birth', '*street_addr', '*street1', '*street2', ciudad, cidade, ville, stadt, calle, strasse, barrio, bairro]
    not_keys: ['*capacity', '*velocity', '*opacity', '*multiplicity', '*elasticity']
    local: true
    examples:
      match: ['"street": "12 <<Quillfen>> <<Lane>>"', 'city=<<Tolvane>>']
      ignore: ['capacity=large']
  - id: postal-address-field
    kind: name
    description: A field called address that holds a house number and a street.
    keys: [address, direccion, endereco, adresse, indirizzo, anschrift]
    if: '^\d{1,5}[a-z]?,? \pL|^\pL[\pL .-]+ \d{1,4}[a-z]?(,|$)'
    local: true
    examples:
      match: ['"address": "12 <<Quillfen>> <<Lane>>"']
      ignore: ['address: already in use']
  - id: coordinates
    kind: account
    description: Latitudes and longitudes with three decimals or more.
    recogniser: coordinate
    keys: [lat, lon, lng, '*latitude', '*longitude', '*_lat', '*_lon', '*_lng', coordinates, lat_lng, lat_lon]
    not_keys: ['*avg_lat', '*max_lat', '*min_lat', '*read_lat', '*write_lat']
    examples:
      match: ['"latitude": <<48.731592>>, "longitude": -<<11.204877>>']
      ignore: ['lat=12.5']
  - id: repository
    kind: name
    description: The owner and name of a repository or gist. Well-known owners and the paths of dependencies stay.
    grade: likely
    templates: ['{github.com|gitlab.com|bitbucket.org|codeberg.org}{/|:}{repository}', 'githubusercontent.com/{repository}',
      'api.github.com/{repos|users|orgs}/{repository}', 'github.com/{orgs|users}/{repository}', 'dev.azure.com/{repository}',
      'app.terraform.io/{app/|}{repository}', 'Save {repository} to your computer',
      'ssh.dev.azure.com:v3/{repository}', 'circleci.com/{pipelines/github|gh}/{repository}',
      'Permission to {repository} denied', 'repo:{repository}:{ref|environment|pull_request|*}',
      'hub.docker.com/{r|u|repository/docker}/{repository}', '/{gitee.com|wandb.ai|app.pulumi.com|app.snowflake.com}/{repository}',
      'codecov.io/{gh|github}/{repository}', 'Inspect: https://vercel.com/{repository}']
    unless: '^(repos|users|orgs|app|api|v\d+|u)(/|$)|^[^/]*\.[^/]*/|^https?$'
    examples:
      match:
        - 'git clone https://github.com/<<tolvane>>/<<quillfen>>.git'
        - 'git@gitlab.com:<<tolvane>>/<<quillfen>>.git'
        - 'Save <<mira>>/<<{{hex:32}}>> to your computer and use it'
      ignore: ['https://github.com/hashicorp/terraform/issues/1', '/go/pkg/mod/github.com/quillfen/yaml@v1.2.0/parse.go:12']
  - id: git-remote
    kind: name
    description: The path of a repository on any other git server.
    grade: likely
    pattern: {regex: '(?:://[^/]+/|@[\w.-]+:)([\w.~/-]+)\.git\b', keywords: [.git], token: true, name: true}
    unless: '^pub/scm/'
    recogniser: image
    examples:
      match: ['https://localhost/<<tolvane>>/<<quillfen>>.git']
      ignore: ['https://github.com/hashicorp/terraform.git']
  - id: branch
    kind: name
    description: The uncommon words in the name of a git branch. One with a version is as often a vendor's, and stays.
    weak: true
    keys: ['*branch', '*branch_name', '*head_ref', '*ref_name']
    templates: ['refs/{heads|remotes/origin}/{names}', '{On|on} branch {names}$', '{branch|up to date with} "{names}"', 'checkout -b {names}',
      '[new branch] {names} -> ', '-> origin/{names}', 'git:({names})']
    unless: '^(origin/)?(dependabot|renovate)/|\d\.\d'
    examples:
      match: ['On branch <<mira>>/fix-login', 'ref: refs/heads/feature/<<tolvane>>-import']
      ignore: ["Switched to branch 'quillfen-2.4'", 'refs/heads/dependabot/pip/quillfen-1.2']
  - id: social-profile
    kind: user
    description: The owner of a profile on a social network.
    grade: likely
    templates: ['linkedin.com/{in|company}/{name}', 'youtube.com/{channel/|c/|user/|@}{name}', 'tiktok.com/@{name}',
      '{/|www.}{twitter|facebook|instagram}.com/{name}', '/t.me/{name}', 'expo.dev/accounts/{name}', 'reddit.com/{u|user}/{name}',
      'medium.com/@{name}', 'steamcommunity.com/id/{name}', '/{x.com|twitch.tv|calendly.com|paypal.me}/{name}', 'npmjs.com/~{name}']
    unless: '^v\d|\.(php|js)$|^(intent|share|sharer|dialog|plugins|watch|reel|reels|hashtag|joinchat|help)$'
    examples:
      match: ['https://www.linkedin.com/in/<<mira>>-<<okafor>>/', 'https://twitter.com/<<tolvane>>']
      ignore: ['https://www.facebook.com/v19.0/dialog/oauth', 'https://twitter.com/intent/tweet']
  - id: ssh-key-comment
    kind: user
    description: user@host after an SSH public key, or a single name that ends its line or string.
    pattern: {regex: 'ssh-(?:rsa|ed25519)[ +](?:[\w+/=]+[ +]([\w.-]+@[\w.-]+)|AAAA[\w+/=]+ ([\w.]+ [\w.-]+@[\w.-]+|[\w.]+)(?:"|$))', keywords: [ssh-rsa, ssh-ed25519], name: true}
    examples:
      match: ['ssh-ed25519 AAAA <<mira@quillfen>>', 'ssh-ed25519 AAAAC3 <<will>> <<green@quillfen>>']
      ignore: ['ssh-rsa is deprecated']
  - id: repository-field
    kind: name
    description: owner/name as the value of a field called repository.
    grade: likely
    keys: ['*repository', '*repo', '*repo_name', '*repo_slug', '*repository_id', '*project_path']
    recogniser: image
    if: '^[\w.-]+(/[\w.-]+)+$'
    examples:
      match: ['repository: <<tolvane>>/<<quillfen>>']
      ignore: ['repository: actions/checkout', 'repository: not found']
  - id: person-in-prose
    kind: user
    description: A given name and a family name in a row or run together, or one with a capital that is no other word. Credited authors stay.
    weak: true
    recogniser: person
    examples:
      match: ['assigned to <<Amara>> <<Okafor>> today', 'uploaded essay-<<Amara>>_final.zip']
      ignore: ['Copyright (C) 2001 Amara Okafor', 'Mark Down is done', '/usr/share/themes/Amara/index.theme']
