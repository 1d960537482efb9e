# Secrets that are known by the text around them.
version: 1
rules:
  - id: secret-password
    kind: secret
    description: The value of a field that is named like a password.
    in_source: true
    keys: ['*password', '*passwd', '*passphrase', '*pass', '*pwd', '*pw', '*passcode', '*psk', '*passwort', '*password_hash',
      '*password_plain', '*password_b64', '*password_base64', '*password_value', '*password_wo', '*password_confirmation', '*sshpass',
      '*requirepass', masterauth, '*storepass', '*keypass', '*bindpw', '*rootpw', '*pin_code', '*cvv', '*cvc', '*dbpass', '*userpass',
      '*authtok', '*sonar.login', '*pass_phrase', '*mnemonic', '*seed_phrase', '*kennwort', '*contrasena', '*senha',
      '*pswd', '*paswd', '*pswrd', '*passwrd', '*psksecret', '*contraseña', '*wachtwoord', '*hasło', haslo, '*lösenord', '*salasana',
      '*mot_de_passe', parola, şifre, Şifre, sifre, heslo, jelszó]
    not_keys: [pass, oldpwd, '*proxy_pass', '*fastcgi_pass', '*uwsgi_pass', '*render_pass', '*first_pass', '*second_pass', '*by_pass',
      '*high_pass', '*low_pass', '*nopasswd', '*ask_pass', '*must_pass', '*tests_pass', '*num_pass']
    unless: '^\d{1,3}$|^(files|compat|sss files)( (files|sss|systemd|ldap|nis|winbind))*$'
    examples:
      match:
        - 'password=<<{{alnum:12}}>> user=x'
        - '{"dbPassword": "<<{{alnum:6}} \"{{alnum:6}}>>", "n": 1}'
        - 'PGPASSWORD=<<{{alnum:8}}!&{{alnum:3}}>> psql'
        - 'Server=db;Pwd=<<{{alnum:12}}>>;Encrypt=true'
        - 'login --password <<{{alnum:12}}>> --quiet'
        - '<password><<{{alnum:12}}>></password>'
        - '"password":cty.StringVal("<<{{alnum:12}}>>")'
        - '~ password = "<<{{alnum:12}}>>" -> "<<{{alnum:12}}>>"'
        - 'map[password:<<{{alnum:12}}>> port:5432]'
        - '  password: <<correct horse {{lower:7}}>>  # why'
      ignore:
        - 'password = (sensitive value), password: ***, password="", password=${DB_PASSWORD}, password: <your password>'
        - 'Failed password for root; password: authentication failed for user; "use_password": true'
        - '{"msg":"enter password: ","n":1} PWD=/var/lib/app'
        - '.password: was null; "password":tftypes.String, Password:(*string)(0xc000123456)'
  - id: secret-password-in-script
    kind: secret
    description: The same in Russian, Chinese, Japanese or Korean, where a value in that script is a message.
    keys: [пароль, Пароль, 密码, 密碼, 口令, 密钥, 令牌, パスワード, 비밀번호]
    if: '^[!-~]{4}'
    examples:
      match: ['数据库密码：<<{{alnum:12}}>>', '{"Пароль": "<<{{alnum:12}}>>"}']
      ignore: ['密码：不能为空']
  - id: secret-in-key
    kind: secret
    description: The value of a field with a secret word before other words, unless one of those makes it a setting.
    grade: likely
    in_source: true
    keys: ['*password*', '*passwd*', '*passphrase*', '*pwd*', '*token*', '*secret*', '*api_key*', '*access_key*', '*private_key*',
      '*auth_key*', '*license_key*', '*encryption_key*', '*signing_key*', '*credentials*']
    not_keys: ['*password', '*passwd', '*passphrase', '*pwd', '*token', '*secret', '*api_key', '*access_key', '*private_key', '*auth_key',
      '*license_key', '*encryption_key', '*signing_key', '*credentials', '*next_token*', '*page_token*', '*pull_secret*']
    unless: '^.{1,5}$|^[A-Za-z]{1,7}$|^[a-z]+([./_-][a-z0-9]+)+$|^[A-Z][a-z]+([A-Z][a-z]+)+$'
    examples:
      match: ['DB_PASSWORD_PROD=<<{{alnum:12}}>>', 'TOKEN_GITHUB=<<{{alnum:12}}>>', 'api_key_v2: <<{{alnum:12}}>>']
      ignore: ['PASSWORD_MIN_LENGTH=120000', 'TOKEN_URL=https://localhost/token', 'secret_backend_type: aws.secrets', 'token_bucket_fill: 30s']
  - id: secret-short-key
    kind: secret
    description: The value of a field whose name is a secret's only if the value looks like one.
    grade: likely
    keys: ['*pat', '*community', '*community_string', '*authentication_key', '*privacy_key', '*priv_key', '*client_token', '*network_key',
      '*product_key', '*recovery_code', '*backup_code', '*secret_answer', '*security_answer', '*connection_key', '*wifi_key', '*wpa_key', '*ntlm_hash', '*nt_hash', '*salt_key']
    not_keys: ['*x86/pat']
    unless: '^.{1,5}$|^[a-z]+([./_-][a-z]+)+$|^(public|private|terraform-.*|[0-9a-fA-F-]{36}|\d+:\d+.*)$|^[A-Z][a-z]+$'
    examples:
      match: ['GITHUB_PAT=<<{{alnum:12}}>>', 'community: <<a1B2{{alnum:5}}>>', '"networkKey":[<<201,17,88,143,6,250,39,174>>]']
      ignore: ['community: public', 'community=65000:100', 'ClientToken=terraform-20240131102030']
  - id: secret-pin
    kind: secret
    description: PINs and one-time codes.
    keys: ['*pin', '*pin_number', '*otp', '*totp', '*otp_code', '*mfa_code', '*verification_code', '*security_code', '*puk']
    templates: ['{otp|verification code|security code|login code|reset code|one-time code|one-time password} is{|:} {word}']
    if: '^\d{4,10}$|^\d{3}(-\d{3}){1,2}$'
    examples:
      match: ['"fixedPin": <<804417>>', 'Your OTP is: <<804417>>']
      ignore: ['pin=13', 'pin: GPIO4']
  - id: secret-short-password
    kind: secret
    description: The value of a field called pass, which is as often a count or a verdict.
    keys: [pass]
    if: '^\S{6,}$'
    unless: '^(Test|Benchmark|Example|Fuzz|test)|^[a-z_ ]+$|[/.]'
    examples:
      match: ['user=x pass=<<{{alnum:12}}>>']
      ignore: ['--- PASS: TestParse (0.00s)', 'pass: 12', 'pass=completed']
  - id: secret-token
    kind: secret
    description: The value of a field that is named like a token, a key or a credential.
    in_source: true
    keys: ['*token', '*api_token', '*auth_token', '*access_token', '*api_key', '*access_key', '*secret_key', '*private_key', '*client_secret',
      '*app_secret', '*api_secret', '*shared_secret', '*signing_secret', '*webhook_secret', '*jwt_secret', '*auth_key', '*app_key',
      '*application_key', '*account_key', '*shared_key', '*license_key', '*licence_key', '*master_key', '*signing_key',
      '*encryption_key', '*session_key', '*subscription_key', '*instrumentation_key', '*storage_key', '*unseal_key', '*recovery_key',
      '*client_key', '*client_key_data', '*private_key_data', '*private_key_pem', '*private_key_openssh', '*secret_key_base',
      '*hmac_key', '*write_key', '*routing_key_secret', '*integration_key', '*functions_key', '*secret_string', '*secret_binary',
      '*secret_value', '*secret_data', '*secret_text', '*token_value', '*client_assertion', '*saml_response', '*saml_assertion',
      '*code_verifier', '*authorization_code', '*session_secret', '*dockerconfigjson', '*dockercfg', 'tls.key', '*keytab_base64',
      '*certificate_key', '*bearer', '*jwt', '*otp_secret', '*access_key_id', '*private_key_id', '*plaintext_key',
      '*certificate_authority_data', '*certificate_data', '*ca_bundle', 'tls.crt', 'ca.crt',
      '*token_accessor', '*signing_salt', '*secret_id_accessor', '*token_key', '*aes_key', '*crypto_key']
    not_keys: ['*next_token', '*page_token', '*continuation_token', '*continue_token', '*client_token', '*idempotency_token',
      '*request_token', '*cancellation_token', '*sync_token', '*resume_token', '*skip_token', '*pagination_token', '*public_key_token',
      '*unexpected_token', '*creation_token', '*change_token', '*eos_token', '*bos_token', '*pad_token', '*unk_token']
    unless: '^(\d{1,5}|.{1,3}|([A-Z]+_)+(KEY|TOKEN|SECRET))$'
    examples:
      match:
        - 'Private-Token: <<{{alnum:20}}>>'
        - 'GET /v1?api_key=<<{{hex:32}}>>&page=2'
        - '"X-Api-Key":[]string{"<<{{alnum:20}}>>"}'
        - 'AccountKey=<<{{base64:40}}==>>;EndpointSuffix=core.windows.net'
        - '{"body":"{\"access_token\":\"<<{{alnum:20}}>>\"}"}'
        - "private_key: |\n  <<{{alnum:20}}>>\n  <<{{alnum:20}}>>\nnext: 1"
      ignore:
        - 'token: ***, "NextToken":"{{alnum:12}}", token=42, token: GITHUB_TOKEN, private_key = "/etc/ssl/app.key"'
        - 'missing api_key: QUILLFEN_API_KEY'
        - 'unexpected token: end of input; with API key: timestamp=2024-01-31'
  - id: secret-field
    kind: secret
    description: The value of a field that often holds only the name of a secret. A value of generic words stays.
    in_source: true
    weak: true
    keys: ['*secret', '*credential', '*credentials', auth, '*basic_auth', _auth]
    not_keys: ['*pull_secret', '*tls_secret', '*existing_secret', '*from_secret', '*is_secret']
    unless: '^(\d{1,5}|.{1,5}|([A-Z]+_)+(KEY|TOKEN|SECRET))$|^[a-z0-9.-]+/[a-z0-9./-]+$|/\w+4_request$'
    examples:
      match: ['secret: <<{{alnum:20}}>>', '{"auths":{"r":{"auth":"<<{{alnum:24}}>>"}}}']
      ignore: ['secret: db-credentials', 'secret="kube-system/quillfen-tls"', 'auth: enabled', 'Creating new secret: v1.Secret{']
  - id: secret-random-key
    kind: secret
    description: A long random value of a field that is called key, signature, code or session.
    keys: ['*key', sig, '*signature', code, '*session', '*session_id', '*sessid', sid, '*csrf', '*xsrf', '*ticket', '*salt', '*hmac',
      '*tokens', '*keys', '*secrets', '*passwords']
    not_keys: ['*public_key', '*pub_key', '*host_key', '*cache_key', '*idempotency_key', '*partition_key', '*sort_key', '*ssh_key']
    if: '[A-Za-z]\d+[A-Za-z]+\d|\d[A-Za-z]+\d+[A-Za-z]|[A-Z]{2}[a-z][A-Z]|[a-z]\d[A-Z]{2}|[A-Z]\d[a-z]|[a-z\d][A-Z][a-z][A-Z]|\d[a-z]+[A-Z]{2}'
    unless: '^.{0,19}$|[^A-Za-z0-9+/_=~-]|^[0-9a-fA-F-]{36}$|^[a-z0-9]*([/_-][a-z0-9]*){2,}$|^\w*[a-z]{3}-\w*[a-z]{3}-|^[A-Z][a-z]{3,}[A-Z][a-z]{3,}'
    examples:
      match: ['https://x/blob?sv=2022-11-02&sig=<<{{base64:30}}a1b2%3D>>&se=2024', 'X-Amz-Signature=<<{{hex:64}}>>', 'JSESSIONID=<<{{HEX:32}}>>']
      ignore: ['key: node.kubernetes.io/not-ready', 'code=InvalidParameterValue', 'key = "env/prod/eu1a2/state"']
  - id: secret-in-query
    kind: secret
    description: A short key or code in a URL's query that is random in both cases and digits.
    weak: true
    templates: ['{?|&}{key|code|sig}={word}{&| |"}']
    if: '[a-z]\d+[A-Z]|[A-Z]\d+[a-z]|\d[a-z]+[A-Z]+\d|\d[A-Z]+[a-z]+\d'
    unless: '^.{0,7}$'
    examples:
      match: ['GET /callback?code=<<a1B{{alnum:7}}>>&state=x']
      ignore: ['GET /items?key=sortByDate2&code=E404']
  - id: http-authorization
    kind: secret
    description: The credentials of an Authorization header. Their scheme stays.
    in_source: true
    keys: ['*authorization', '*authorization_header', '*auth_header', '*authorization_auxiliary']
    unless: '^.{1,5}$|^[A-Z][a-z]+$|^[A-Z]{1,8}(_[A-Z]{1,8})*$'
    examples:
      match: ['Authorization: Bearer <<{{alnum:20}}>>', 'map[Authorization:[Basic <<{{alnum:20}}>>] Accept:[*/*]]']
      ignore: ['AUTHORIZATION: basic ***', 'authorization: failed to fetch', 'Authorization: Bearer $TOKEN', 'authorization = "CUSTOM"']
  - id: http-bearer
    kind: secret
    description: A bearer token anywhere.
    in_source: true
    templates: ['bearer {}']
    if: '^[\w.~+/-]{16,}=*$'
    unless: '^[A-Za-z_-]+$'
    examples:
      match: ['sent Bearer <<{{alnum:19}}7>> upstream']
      ignore: ['Bearer authentication-is-required', 'Bearer realm="x"']
  - id: http-cookies
    kind: secret
    description: The values in Cookie and Set-Cookie headers.
    keys: ['*cookie', cookies]
    recogniser: cookies
    unless: '^.{1,3}$'
    examples:
      match: ['Cookie: sid=<<{{alnum:12}}>>; csrf=<<{{alnum:12}}>>', 'Set-Cookie: sid=<<{{alnum:12}}>>; Path=/app; SameSite=Strict']
      ignore: ['cookie: not found']
  - id: secret-argument
    kind: secret
    description: Passwords as the arguments of well-known commands.
    in_source: true
    pattern:
      regex: '\b(?:mysql|mysqldump|mysqladmin|mariadb)\b(?:&?[^|;"&])*? -p''?([^\s"'']{3,})|\b(?:(?:docker|podman|oc|az|registry) login|sshpass|mongosh|useradd|usermod|(?:7za?|rar|unrar) [aextu]|(?:unlock|create)-keychain)\b(?:&?[^|;"&])*? -p ?''?([^\s"'']{3,})|\b(?:redis-cli\b(?:&?[^|;"&])*? -a|ldap(?:search|add|modify)\b(?:&?[^|;"&])*? -w|(?:sqlcmd|ipmitool|zip|unzip|isql|bcp|mosquitto_[ps]ub)\b(?:&?[^|;"&])*? -P|snmp(?:walk|get|set|bulkwalk)\b(?:&?[^|;"&])*? -c|nuget push\b(?:&?[^|;"&])*? -k|signtool\b(?:&?[^|;"&])*? /p|(?:rabbitmqctl (?:add_user|change_password)|wpa_passphrase|mosquitto_passwd\s-b \S+) \S+|ngrok authtoken|agent\.jar\b(?:&?[^|;"&])*? -secret|ENV \w*(?:KEY|TOKEN|SECRET|PASSWORD)|vault login|vault operator unseal) ''?([^\s"''-][^\s"'']{2,})|\bcurl\b[^|;]*? (?:-u|--user)[ =]?["'']?[^\s:"'']*:([^\s"'']+)'
      keywords: [mysql, mariadb, login, sshpass, mongosh, redis-cli, ldapsearch, ldapadd, ldapmodify, sqlcmd, unseal, curl, nuget, ENV,
        ipmitool, zip, snmpwalk, snmpget, snmpset, snmpbulkwalk, useradd, usermod, 7z, 'rar ', -keychain, isql, bcp, mosquitto_,
        signtool, rabbitmqctl, wpa_passphrase, ngrok]
    unless: '^[$<*{%\[(]|^-*assword|^(?i)(pass(word|wd)?|secret|token|pwd|public|private)\W*$'
    examples:
      match: ['mysql -u root -p<<{{alnum:10}}>> db', 'curl -s -u admin:<<{{alnum:10}}>> http://x', 'sshpass -p <<{{alnum:10}}>> ssh x']
      ignore: ['mysql -u root -p db', 'docker login -p "$TOKEN"', 'curl -u admin:$PASSWORD']
  - id: secret-after-user
    kind: secret
    description: The password that follows a user among any command's arguments, unless it is a port, a setting or a word.
    grade: likely
    templates: ['{-u|--user|--username} {user} -p {|"}{}', '/{u|user}:{user} /p:{|"}{}', 'lftp -u {user},{}',
      '{sqlplus|impdp|expdp|sqlldr} {user}/{}@{host}']
    if: '\pL.*[\d!#%&*?@^]|[\d!#%&*?@^].*\pL'
    unless: '^\$[A-Z_{]|:\d+(/tcp|/udp)?$|^[\d-]+/(tcp|udp)$|^[A-Z][A-Za-z]+=|^.{1,5}$'
    examples:
      match: ['cqlsh -u app -p <<a1{{alnum:8}}>> db', 'xfreerdp /u:app /p:<<a1{{alnum:8}}>> /f']
      ignore: ['docker run -u app -p 8053:53/udp x', 'journalctl -u nginx -p warning']
  - id: secret-after-address
    kind: secret
    description: The password after an e-mail address and a slash, as a program prints the accounts that it has made.
    grade: likely
    templates: ['@{*}.{letters} / {}$']
    if: '\pL.*[\d!#%&*?]|[\d!#%&*?].*\pL'
    unless: '[/:=]|@.*\.|^.{1,5}$'
    examples:
      match: ['Admin: admin@example.com / <<a1{{alnum:8}}>>']
      ignore: ['a@example.com / b2@example.com', 'a@example.com / support']
  - id: secret-in-call
    kind: secret
    description: The password among the arguments of a call that connects or logs in, as a stack trace shows them.
    pattern:
      regex: '(?:\((?:[''"](?:mysql|pgsql|sqlsrv|dblib|oci|odbc|jdbc):[^''"]*[''"])|(?:mysqli?_(?:real_)?p?connect|mysqli(?:->\w*(?:construct|connect))?|ftp_login|ldap_bind|imap_open|getConnection|(?:mysql|MySQLdb)\.connect|Sequelize)\((?:[^,()]|\(\w*\))+), ?[''"][^''"]*[''"], ?[''"]([^''"]+)[''"]|(?:wpdb->__construct|\.login|->authenticate|WiFi\.begin|username_pw_set|BasicAuth|NetworkCredential|PasswordCredentials)\([''"][^''"]+[''"], ?[''"]([^''"]+)[''"]|(?:password_verify|password_hash)\([''"]([^''"]+)[''"]'
      keywords: ['mysql:', 'pgsql:', 'sqlsrv:', 'dblib:', 'oci:', 'odbc:', 'jdbc:', mysql_, mysqli, ftp_login, ldap_bind, imap_open, getConnection,
        mysql.connect, MySQLdb.connect, Sequelize, WiFi.begin, username_pw_set, __construct, .login, authenticate, BasicAuth,
        NetworkCredential, PasswordCredentials, password_verify, password_hash]
    # The last choice is what stands between two strings of JSON, where a message has been cut short.
    unless: '^[$<*{%]|^(?i:pass(word|wd)?|secret|pwd)$|^[,:}\]](.*[,:{\[])?\s*$'
    examples:
      match: ["PDO->__construct('mysql:host=loca...', 'app', '<<{{alnum:10}}>>', Array)", 'smtp.login("app", "<<{{alnum:10}}>>")']
      ignore: ["mysqli->__construct('localhost', 'root', '', 'app')", "mysqli_connect('localhost', 'root', Object(SensitiveParameterValue), 'app')"]
  - id: secret-in-protocol
    kind: secret
    description: Passwords in the commands of Redis and IMAP, and those that an Azure pipeline is told to mask.
    templates: ['] "auth" "{text}"$', '] "auth" "{user}" "{text}"$', ':{#}> auth {}$', ':{#}> auth {user} {}$', 'ACL SETUSER {...} >{}',
      '##vso[task.setsecret]{}', '##vso[task.setvariable {...}issecret=true{|;|;isoutput=true|;isoutput=true;}]{}']
    examples:
      match: ['[0 lua] "AUTH" "<<{{alnum:10}}>>"', '##vso[task.setvariable variable=db;isSecret=true]<<{{alnum:10}}>>']
      ignore: ['##vso[task.setvariable variable=db;issecret=false]quick']
  - id: secret-in-pgpass
    kind: secret
    description: The user and the password in a line of PostgreSQL's password file.
    templates: ['{^|"}{*}:{5432|5433|5434|5439|6432|6543|25060|26257}:{*}:{user}:{}{$|"}', '{^|"}{*}:{5432|5433|6432}:*:{user}:{}{$|"}',
      '{^|"}*:{*}:*:{user}:{}{$|"}', '{^|"}*:*:*:{user}:{}{$|"}']
    unless: '^[$<*{%]|^[0-9a-f]{0,4}(:|$)|^.{1,3}$|^(?i)password$'
    examples:
      match: ['localhost:5432:app:<<okafor>>:<<{{alnum:10}}>>']
      ignore: ['localhost:5432:app:app:$PASSWORD']
  - id: secret-in-statement
    kind: secret
    description: Secrets in SQL statements, .netrc files, scripts, and messages that announce one.
    templates: ['identified by "{text}"', 'identified with {*} by "{text}"', '{with|encrypted|login} password "{text}"',
      'login {*} password {}', 'generated {|security |root |admin }password: {}', 'password is: {}', 'unseal key {#}: {}',
      'ConvertTo-SecureString {|-String }"{text}"', '::add-mask::{}',
      'echo {|-n }"{text}"{| }|{| }{docker|podman|helm|sudo -S} ', 'echo "{user}:{text}" | {|sudo }chpasswd',
      'password is generated for {*}@{*}: {}', 'API key provided: {names}', 'authorization failure message: {}',
      'access key [None]: {}', 'configure set {aws_secret_access_key|aws_session_token} {}', '_authToken {}',
      'thin:{user}/{}@{host}', '"payload":{{"data":"{}"', 'echo {|-n }{} | {sudo -S|passwd --stdin|docker login|podman login}',
      'printf {|"%s" |%s }{|"}{}{|"} | sudo -S', '{-U|--user}{ |=}{|"}{user}%{}',
      '{ROLE|USER} {...} {PASSWORD|password} {|E}"{text}"', 'OPTIONS {...}{PASSWORD|password} "{text}"', 'IDENTIFIED BY {}{;|$}',
      'SET PASSWORD {...}"{text}"{|)}{;|$}', 'secret set {...}{--body|--value} {|"}{}', 'htpasswd -{*} {*} {user} {}', 'net user {user} {} /add',
      'net use {...} {} /user:', 'mot de passe : {}', '^Key Content : {text}$', 'issued server command: /{login|register|changepassword} {text}$',
      'NickServ :IDENTIFY {text}$', 'basic.auth.user.info{=| = }{user}:{}', 'mc alias set {*} {...} {user} {}$', 'security import {...} -P {|"}{}',
      'openssl enc {...} -k {|"}{}', 'Redis->auth("{text}")', '{auth=|db.auth}("{user}", "{text}")',
      '-{pass|passin|passout} pass:{}', '.{set|with}{password|token|secret|apikey}("{text}")',
      '>{password|token|secret}{|:}</t{d|h}><td>{text}</td>']
    examples:
      match: ["CREATE USER x IDENTIFIED BY '<<{{alnum:10}}>>';", 'machine x login y password <<{{alnum:10}}>>']
      ignore: ["IDENTIFIED BY '<secret>'"]
  - id: secret-in-device-configuration
    kind: secret
    description: Keys and communities in the configuration of routers and switches.
    templates: ['snmp-server community {}', 'snmp-server host {...} version {*} {}', '{snmp community|rocommunity|rwcommunity} {|"}{}',
      ' auth {md5|sha|sha256} {}', ' priv {des|3des} {}', ' priv aes{ |-}{#} {}', '{tacacs-server|radius-server} key {|0 |7 }{}$',
      '{tacacs-server|radius-server} {...} key {|0 |7 }{}$',
      '^enable {password|secret} {|0 |5 |7 |8 |9 }{}$', '^username {...} {password|secret} {|0 |5 |7 |8 |9 }{}$',
      '^{password|key-string|pre-shared-key|ip ospf authentication-key|ppp chap password|wpa-psk ascii|server-key} {0|7} {}$',
      '^{key-string|pre-shared-key|ip ospf authentication-key|ppp chap password|server-key} {}$', 'crypto isakmp key {} address',
      'neighbor {...} password {|0 |7 }{}$', 'message-digest-key {#} md5 {|0 |7 }{}$', 'ntp authentication-key {#} md5 {}',
      '^{standby|vrrp} {#} authentication {|text }{}$', '^option key "{text}"',
      '{pre-shared-key ascii-text|authentication-key|encrypted-password} "{text}"']
    unless: '^(\d|public|private|read|write|RO|RW)$'
    examples:
      match: ['snmp-server community <<a1{{alnum:8}}>> RO 12', 'tacacs-server host 10.0.0.1 key 7 <<0A{{HEX:14}}>>', 'enable secret <<a1{{alnum:8}}>>']
      ignore: ['snmp-server community public RO', ' set community no-export']
  - id: secret-in-url-path
    kind: secret
    description: A key of 32 hex digits in the path of a URL.
    grade: likely
    pattern: {regex: '://[^/]+/(?:\S*[/.])?([0-9a-f]{32})(?:[/.]|$)', keywords: ['https://', 'http://'], token: true, entropy: 3}
    unless: '^.{12}4...[89ab]'
    examples:
      match: ['https://localhost/rss/download/1.<<7e3a9c51d84f06b2{{hex:16}}>>']
      ignore: ['https://localhost/commit/{{hex:40}}']
  - id: dovecot-session
    kind: secret
    description: The end of Dovecot's session id, which is the client's address.
    pattern: {regex: 'session=<(?:[A-Za-z0-9+/]*[+/])?([A-Za-z0-9+/]{6,})>', keywords: [session], entropy: 2}
    unless: '^[a-z]+$'
    local: true
    examples:
      match: ['session=<<<a1{{alnum:14}}>>>', 'session=<Mip/<<a1{{alnum:10}}>>>']
      ignore: ['session=<unknown>']
  - id: secret-in-diagnostic
    kind: secret
    description: The values that Terraform quotes when a secret attribute changes.
    templates: ['{password|secret|token|_key}: {was|planned value|was null, but now} cty.StringVal("{text}")',
      '{password|secret|token|_key}: was cty.StringVal("{...}"), but now cty.StringVal("{text}")',
      '{password|secret|token|_key}":*terraform.ResourceAttrDiff{{Old:"", New:"{text}"']
    examples:
      match: ['.password: was null, but now cty.StringVal("<<{{alnum:12}}>>")']
      ignore: ['.name: was null, but now cty.StringVal("x")']
  - id: secret-in-ldif
    kind: secret
    description: A password that LDIF writes in base64.
    templates: ['^{userPassword|unicodePwd}:: {}$']
    examples:
      match: ['userPassword:: <<{{alnum:12}}>>']
      ignore: ['userPassword::']
  - id: secret-in-message
    kind: secret
    description: A random value after words such as "API key" or "token".
    templates: ['{api|access|secret|private|license|encryption} key{: |:|=| = | }{|"}{}', '{api|access|secret} key ({...}): {}',
      '{token|password|secret} {|is }{|"}{}',
      'password {|set }to {|"}{}', 'password for {|user }{*} is{|:} {|"}{}', 'password [{}]', 'login attempt [{*}/{}]',
      'Enter a value: {}$', '/{reset-password|reset_password|password/reset|verify-email}/{word}', '{user|username}/password: {*} / {}',
      ' LOGIN {*} {}$', ' LOGIN "{...}" "{text}"$',
      '_{token|password|secret} "{}"', 'login.tailscale.com/a/{}']
    if: '^[\w+/=.~!@#$%^&*-]{8,}$'
    unless: '^\D*\d*\D?$|^[\d.:TZ-]+$|\w=[^=]|^[a-z0-9]+([-./_][a-z0-9]+)+\.?$|^[0-9A-Fa-f-]{36}$|^0x'
    weak: true
    examples:
      match: ['Using API key: <<a1B2{{alnum:12}}>>', 'rejected token "<<a1B2{{alnum:12}}>>"', 'login_token "<<a1B2{{alnum:12}}>>"']
      ignore: ['with API key: timestamp=2024-01-31T10:20:30', 'secret default-token-x2v9k']
  - id: url-password
    kind: secret
    description: The password in a URL, also one with an unescaped at sign or slash.
    in_source: true
    recogniser: url-password
    examples:
      match: ['postgres://app:<<{{alnum:6}}@{{alnum:6}}>>@localhost:5432/db?x=a@b', 'redis://:<<{{alnum:12}}>>@localhost']
      ignore: ['https://localhost:8443/users/a@b.com', 'https://app:${PASSWORD}@localhost']
  - id: secret-dsn-password
    kind: secret
    description: The password in the data source name of Go's MySQL driver.
    in_source: true
    pattern: {regex: '\w:([^\s"''`]+)@(?:tcp|unix)\(', keywords: ['@tcp', '@unix']}
    unless: '^[$<*{%]|^pass(word)?$'
    examples:
      match: ['dsn app:<<{{alnum:12}}>>@tcp(localhost:3306)/db']
      ignore: ['app:%s@tcp(localhost)/db']
  - id: pem-block
    kind: secret
    description: The body of a PEM block, also behind a log prefix. Certificates go too, since they name their owner.
    in_source: true
    recogniser: pem
    examples:
      match:
        - "-----BEGIN {{upper:3}} KEY-----\n<<{{base64:64}}>>\n<<{{alnum:11}}=>>\n-----END KEY-----"
        - "[INFO] -----BEGIN CERTIFICATE-----\n[INFO] <<{{base64:64}}>>\n[INFO] request failed"
      ignore: ["expected -----BEGIN CERTIFICATE-----\nrequest failed"]
  - id: secret-data
    kind: secret
    description: Every value in the data of a Kubernetes Secret or a Vault reply.
    paths: ['[kind=Secret].data.*', '[kind=Secret].stringData.*', '[kind=SecretList].items.data.*', '[type=Opaque].data.*',
      '[lease_duration].data.**', 'kubernetes_secret.data.*', 'kubernetes_secret_v1.data.*',
      '[type=kubernetes_secret].instances.attributes.data.*', '[type=kubernetes_secret_v1].instances.attributes.data.*']
    recogniser: secret-data
    examples:
      match:
        - "data:\n  db: <<{{alnum:12}}>>\nkind: Secret"
        - '{"kind":"Secret","data":{"db":"<<{{alnum:12}}>>"},"type":"Opaque"}'
      ignore: ["data:\n  mode: quick\nkind: ConfigMap"]
  - id: cloud-init-password
    kind: secret
    description: The accounts and passwords that cloud-init is to set.
    paths: [chpasswd.list]
    examples:
      match: ["chpasswd:\n  list: |\n    <<root:{{alnum:12}}>>\n  expire: false"]
      ignore: ["packages:\n  list: |\n    root:tools"]
  - id: secret-data-ahead
    kind: secret
    description: Base64 in the data of a Kubernetes object whose kind is still far off, or has yet to come.
    paths: ['[apiVersion=v1][!kind].data.*']
    recogniser: secret-data
    if: '^([A-Za-z0-9+/]{4})*([A-Za-z0-9+/]{4}|[A-Za-z0-9+/]{3}=|[A-Za-z0-9+/]{2}==)$'
    unless: '^([a-z]+|\d+)$'
    examples:
      match: ["apiVersion: v1\ndata:\n  db: <<a1{{alnum:10}}>>"]
      ignore: ["apiVersion: v1\ndata:\n  db: a1{{alnum:10}}\nkind: ConfigMap"]
  - id: secret-variable
    kind: secret
    description: The default of a Terraform variable, or the value of an output, that is declared sensitive.
    paths: ['[sensitive=true].default', '[sensitive=true].value', '[sensitive=true].default.**', '[sensitive=true].value.**']
    examples:
      match: ["variable \"db\" {\n  default = \"<<{{alnum:12}}>>\"\n  validation {\n  }\n  sensitive = true\n}"]
      ignore: ["variable \"db\" {\n  default = \"{{alnum:12}}\"\n  sensitive = false\n}"]
  - id: secret-plan-variable
    kind: secret
    description: The value of a variable that a Terraform plan in JSON declares sensitive further on. It is found as a learned secret.
    paths: ['variables.*.value', 'variables.*.value.**', 'variables.*.sensitive']
    recogniser: plan-variable
    examples:
      match: ['{"variables":{"db":{"value":"<<a1{{alnum:10}}>>"}},"configuration":{"root_module":{"variables":{"db":{"sensitive":true}}}}}']
      ignore: ['{"variables":{"size":{"value":"{{alnum:12}}"}},"configuration":{"root_module":{"variables":{"size":{}}}}}']
  - id: secret-pair
    kind: secret
    description: A field called value is treated as its neighbour, called name or key, says. It is secret if a neighbour marks it so.
    keys: [value, default, result, parameter_value, string_value, tag_value]
    recogniser: pair
    examples:
      match:
        - "- name: DB_PASSWORD\n  value: <<{{alnum:12}}>>\n- name: PORT\n  value: {{alnum:12}}"
        - '{"Type": "SecureString", "Value": "<<{{alnum:12}}>>"}'
        - '{"value": "<<{{alnum:12}}>>", "masked": true}'
        - 'Tag.1.Key=Name&Tag.1.Value=<<phoenix>>-vpc&Version=2016-11-15'
      ignore: ['[{"name":"token"},{"name":"Accept","value":"text/html"}]']
  - id: command-output
    kind: secret
    description: What a command prints in a shell's transcript is treated as a field, with the command's last known word as its key.
    recogniser: transcript
    examples:
      match: ["$ whoami\n<<mira>>", "$ terraform output -raw db_password\n<<{{alnum:12}}>>"]
      ignore: ["ask whoami\nmira", "$ git status\nquillfen"]
  - id: logalias-key
    kind: secret
    description: A key of logalias itself.
    in_source: true
    pattern: {regex: 'logalias-key-v\d+:([0-9a-f]{64})', keywords: [logalias-key-v], entropy: 3, token: true}
    examples:
      match: ['LOGALIAS_KEY=logalias-key-v1:<<{{hex:64}}>>']
      ignore: ['logalias-key-v1:<64 hex digits>']
  - id: opaque-value
    kind: secret
    description: A long run that is random in both cases, under any key or none. Checksums stay.
    recogniser: opaque
    examples:
      match: ['site-verification=<<a1B2c3D4{{alnum:35}}>>', 'node {<<Qm7xT2cVRk6pL9wZ4nHs1A>>}']
      ignore: ['integrity sha512-{{base64:86}}==', 'AbstractAutowireCapableBeanFactory X509v3SubjectAltName']
