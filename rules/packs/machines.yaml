# Where the names and ids of machines stand.
version: 1
rules:
  - id: host-field
    kind: host
    description: The value of a field that names a machine or a domain.
    grade: likely
    keys: ['*host', '*hosts', '*hostname', '*hostnames', '*hostname_override', rhost, '*node_name', node, '*server_name', server, '*fqdn',
      '*computer_name', computer, '*machine_name', '*workstation', '*workstation_name', '*dns_name', '*dns_names', '*domain',
      '*domain_name', '*domain_name_label', '*dns_prefix', '*common_name', '*netbios_name', '*runner_name', '*agent_name', '*ssid', sni,
      '*user_domain', '*user_domain_roamingprofile', '*logon_server', realm, machine, target_node]
    not_keys: ['*per_host', '*error_domain', '*fault_domain', '*update_domain', '*failure_domain', '*per_node']
    unless: '^[a-z]+(_[a-z]+){3}|^[A-Z][a-z]+([A-Z][a-z]+)*[\d,/.]*$|^[a-z]+([A-Z][a-z]{3,})+$|^[\w-]+/\d+(\.\d+){0,2}\w*$|^\d+$|^\d+ ([/\[@]|type=|protocol:|pipe$|socket$)|^(TCP|UDP) |^[0-9a-f]{12}$|^v\d|:\d+:\d+$|^_|^(awselb|gws|cloudflare|gunicorn|uvicorn|openresty|ESF|AmazonS3|AmazonEC2|Microsoft-.*|Google.*|scaffolding.*)$'
    examples:
      match: ['--hostname-override=<<quillfen>>-02', '"nodeName": "<<tolvane>>-worker-1"', 'Host: api.<<tolvane.com>>:8443']
      ignore: ['Host: localhost:8080', 'Server: nginx/1.25.3', 'Host: ec2.us-east-1.amazonaws.com', 'host: lookup failed for name']
  - id: host-title-field
    kind: host
    description: A host's name with a capital, in a field that holds nothing else.
    keys: ['*hostname', '*computer_name', '*machine_name', '*ssid']
    if: '^[A-Z][a-z]'
    examples:
      match: ['Hostname: <<Quillfen>>']
      ignore: ['Hostname: Unknown']
  - id: syslog-host
    kind: host
    description: The host column of syslog and journald.
    recogniser: syslog-host
    templates: ['>1 {*}:{#}:{*} {} ', '>1 {*}:{#}:{*}:{#} {} ']
    examples:
      match:
        - 'Jan 31 10:20:30 <<quillfen>> sshd[812]: Server listening'
        - '2024-01-31T10:20:30.123+01:00 <<quillfen>> kernel: eth0 up'
        - '<34>1 2024-01-31T10:20:30.123Z <<quillfen>> su - ID47'
      ignore: ['Jan 31 10:20:30 localhost sshd[812]: up', 'Wed Jan 31 10:20:30 CET 2024: started']
  - id: host-in-message
    kind: host
    description: The host in the messages of systemd, uname, ssh, resolvers, Ansible and kubectl.
    grade: likely
    templates: ['hostname {set to|to} <{}>', 'hostname changed from "{}" to "{}"', 'Linux {} {#}.{#}.{#}', 'Darwin {} {#}.{#}.{#} Darwin',
      'resolve {host|hostname}{:|} {}{:|$}', 'connect to host {} port', 'permanently added "{}', 'lookup {}{ on|: no such}',
      '{ENOTFOUND|EAI_AGAIN|UnknownHostException:} {}', 'getaddrinfo for {} ', '{ok|changed|fatal|failed|skipping|unreachable}: [{}{]| ->}',
      '{} : ok={#} changed=', 'node "{}"', '/nodes/{}', 'node/{} ', '-concurrent-{#} via {}',
      '{DESKTOP|LAPTOP}-{word}', '{word}-{MacBook|MBP|iMac|iPhone|iPad|Mac-mini|Mac-Studio}',
      '{Connected to|connecting to|PING|scan report for} {} {(|[}{#}.{#}.', 'connect to {} port {#}',
      'Authenticating to {}:{#} as "{user}"', '--- {} ping statistics', 'translate host name "{}"',
      'connect to {}:{#} [', ' on {} with PID {#}', 'host name{:| . . . . . . . . . . . . :} {}', '^127.0.1.1 {}',
      'hostname, {}{ |, }resolves to', 'MySQL server {host|on} "{}"', 'Connection to {} closed{.| by remote}', '^{}:{#}:{#} [{#}] NCCL',
      '[{}:{#}] *** ', '{celery|rabbit}@{}', '{}.***.{|rds.|elb.|cache.}amazonaws.com', 'runner-{word}-project-{#}-concurrent',
      '{word}-{MacBook-Pro|MacBook-Air|MBP}:{*} {user}$ ',
      '{JOB|STEP} {*} ON {} CANCELLED', 'srun: error: {}: task', 'Process: {#}@{}',
      ' {TCP|UDP} {}:{*}->{}:', ' {TCP|UDP} {}:{*} (LISTEN)',
      '@tcp({}:{#})', '<{}> {SSH:|ESTABLISH|EXEC|PUT}', '{} | {SUCCESS|CHANGED|FAILED!|UNREACHABLE!} ', '-> {}] =>',
      '{} ansible_host=', 'on host {} is using', 'Marking the node {} as', 'certificate is valid for {}{,| }', 'valid for {...} not {}',
      'signed for DNS names [{} ', '{} ({*}) {connect|closed connection} to service', 'disco ping to [{*}] {}',
      '({}) via {eth|br|vlan}{#}', '{DHCPACK|DHCPOFFER|DHCPREQUEST|DHCPDISCOVER} {...} ({}) via ',
      'instance="{}:{#}"', '^{}:/{*} on /', '/dev/mapper/{}--vg', '^//{}/{*} on /', 'Running on {} in /',
      '][o.e.{...}] [{}]', 'host pattern, ignoring: {}', 'Applying options for {}$', 'ssh -{v|vv|vvv} {} ',
      '{for name|from|to} {}<{00|03|1b|1c|1d|1e|20}>', 'for workgroup {}',
      '{resolving|query (cache)|transfer of} "{}/{...}IN"', 'zone {}/IN', 'query: {} IN ',
      'maps to {}, but this does not map back',
      'hostnamectl {set-hostname|hostname} {|"}{}', 'Server name is "{}"', '{MSSQLSvc|TERMSRV|RestrictedKrbHost|WSMAN}/{}',
      '^{hostname|switchname|sysname|set system host-name} {}$', '^{tcp|udp|tcp6|udp6} {#} {#} {}:{*} {}:']
    unless: '^\d+$|_.*\.'
    examples:
      match:
        - 'systemd[1]: Hostname set to <<<quillfen>>>.'
        - 'Linux <<quillfen>> 6.5.0-14-generic #14 SMP'
        - 'dial tcp: lookup <<quillfen>> on 127.0.0.53:53: no such host'
        - 'fatal: [<<quillfen>>]: UNREACHABLE!'
        - '<<quillfen>>   : ok=3    changed=0'
        - 'node "<<quillfen>>" not found'
      ignore: ['ok: [localhost]', 'Linux version 6.5.0-14']
  - id: windows-host-name
    kind: host
    description: The random part of the name that Windows gives a machine, as DNS spells it in small letters.
    templates: ['{desktop|laptop}-{word}']
    if: '^[a-z0-9]{7,8}$'
    unless: '^[a-z]*\d*$|^\d+[a-z]*$'
    examples:
      match: ['lease for desktop-<<7kq2v9x>>.lan']
      ignore: ['desktop-session desktop-amd64 laptop-1080p']
  - id: host-in-prose
    kind: host
    description: An uncommon word that a program says it runs on or connects to.
    weak: true
    templates: ['running on {host|node} {}', 'running on {}$', '{connected|connecting} to {}:{#}{edge}', '^Connected to {}.$']
    unless: '^\d+$|_'
    examples:
      match: ['Running on host <<quillfen>>', 'connecting to <<quillfen>>:5432']
      ignore: ['running on linux', 'Connecting to redis:6379']
  - id: host-column
    kind: host
    description: A column of hosts or nodes in a table.
    grade: likely
    columns: [NODE, HOST, HOSTS, HOSTNAME]
    unless: '^\d+( |$)'
    examples:
      match: ["NAME   READY   NODE\nweb    1/1     <<quillfen>>-2"]
      ignore: ["NAME   READY   NODE\nweb    1/1     <none>"]
  - id: machine-id
    kind: uuid
    description: Ids of 32 hex digits that name a machine, a boot, a tenant or a user.
    keys: ['*id', '*uuid', '*guid', '*machine', '*boot']
    not_keys: ['*request_id', '*req_id', '*trace_id', '*span_id', '*build_id', '*commit_id']
    templates: ['/journal/{word}', '-- Boot {word} --', 'req-{*} {word} {word} ',
      '/{zones|accounts|projects|tenants|users|v2|v2.1|v3}/{word}', ':a/{word}:', 'AUTH_{word}']
    if: '^[0-9a-fA-F]{32}$'
    examples:
      match: ['"machineID": "<<{{hex:32}}>>"', '/var/log/journal/<<{{hex:32}}>>/system.journal', '[req-1a2b <<{{hex:32}}>> <<{{hex:32}}>> - - -]']
      ignore: ['trace_id={{hex:32}}', 'md5={{hex:32}}']
  - id: serial-number
    kind: account
    description: Serial numbers of devices.
    keys: ['*serial', '*serial_number', '*serial_no', '*serial_short', '*service_tag', '*asset_tag', '*udid', wwn, wwid]
    templates: ['S/N:{| }{}', 'serial{ number| no.| no|#}: {}', 'serial number {...}: "{}"', '(mobile) • {} •', '&{PID|REV}_{*}/{word}']
    weak: true
    examples:
      match: ['SerialNumber: <<4C53{{digits:12}}>>', 'SSD 1TB, S/N:WD-<<WX{{digits:3}}A{{upper:6}}>>, FW:3B4Q']
      ignore: ['"serial": 12', 'SerialNumber: 0000:00:14.0', 'Mfr=1, Product=2, SerialNumber=3']
  - id: disk-id
    kind: account
    description: The serial number or the world-wide name in the name of a disk.
    pattern: {regex: '(?:by-id[/-]usb|\b(?:ata|nvme|scsi))-[\w.-]*_([A-Z0-9]{8,})|\bwwn-0x([0-9a-f]{16,})',
      keywords: [by-id, ata-, nvme-, scsi-, wwn-0x], token: true}
    templates: ['VBOX_HARDDISK_{word}-{word}']
    unless: '^[A-Z]+$'
    examples:
      match: ['/dev/disk/by-id/ata-DISK_AB12CD3400_<<QF21{{upper:10}}>>-part4.', '/dev/disk/by-id/wwn-0x<<5{{hex:15}}>>']
      ignore: ['/dev/disk/by-id/dm-name-root']
  - id: apple-signer
    kind: account
    description: The team and the certificate that sign an app.
    keys: [development_team, team_identifier, '*code_sign_identity']
    templates: ['{Developer|Development|Distribution|Application}: {...} ({word})', 'codesign {...}--sign {word}']
    if: '^([A-Z0-9]{10}|[0-9A-F]{40})$'
    examples:
      match: ['DEVELOPMENT_TEAM = <<7{{upper:9}}>>', 'codesign --force --sign <<{{HEX:40}}>> a.app']
      ignore: ['codesign --force --sign - a.app']
  - id: hardware-id
    kind: account
    description: A MAC address without its leading zeros, as macOS prints it, and a DHCP client's id, which holds one.
    pattern: {regex: '\bat ((?:[0-9a-f]{1,2}:){5}[0-9a-f]{1,2}) on |DUID[ .]*: ([0-9A-F-]{29,})', keywords: [ifscope, en0, DUID]}
    unless: '^(ff:ff|1:0:5e)'
    examples:
      match: ['? (gateway) at <<0:1b:2f:a:9e:7>> on en0 ifscope', 'DHCPv6 Client DUID. . . : <<00-01-00-01-2A-3B-4C-5D-3C-52-82-1A-9E-07>>']
      ignore: ['at ff:ff:ff:ff:ff:ff on en0 ifscope']
  - id: apple-device-id
    kind: account
    description: The id of an iPhone or a Mac, under any key or none.
    templates: ['00008{#}-{word}']
    if: '^[0-9A-F]{16}$'
    examples:
      match: ['attached 00008110-<<001A2B3C4D5E801E>>']
      ignore: ['00008110-0001']
  - id: platform-machine-id
    kind: account
    description: The id of a machine at Fly.io, and the number in the name of a load balancer at AWS.
    templates: ['{app|runner|proxy}[{word}] ', '-{word}.{*}.elb.amazonaws.com']
    if: '^([0-9a-f]{14}|1[4-8]\d{8})$'
    examples:
      match: ['app[<<e7{{hex:12}}>>] ams [info] up', 'web-<<1706{{digits:6}}>>.eu-west-1.elb.amazonaws.com']
      ignore: ['app[812] started']
  - id: docker-engine-id
    kind: account
    description: The id of a Docker engine.
    keys: [id]
    if: '^[A-Z2-7]{4}(:[A-Z2-7]{4}){11}$'
    examples:
      match: ['ID: <<{{base32:4}}:{{base32:4}}:{{base32:4}}:{{base32:4}}:{{base32:4}}:{{base32:4}}:{{base32:4}}:{{base32:4}}:{{base32:4}}:{{base32:4}}:{{base32:4}}:{{base32:4}}>>']
      ignore: ['ID: ABCD:EFGH']
  - id: ssh-public-key
    kind: secret
    description: An SSH public key or its fingerprint, by which its owner can be looked up.
    pattern: {regex: '\bAAAA(?:B3NzaC1|C3NzaC1|E2VjZHNh)[A-Za-z0-9+/]{30,}|\bSHA256:([A-Za-z0-9+/]{43})(?:[^A-Za-z0-9+/]|$)', keywords: [AAAAB3NzaC1, AAAAC3NzaC1, AAAAE2VjZHNh, 'SHA256:'], token: true}
    examples:
      match: ['ssh-ed25519 <<AAAAC3NzaC1{{base64:57}}>> x', 'ssh2: ED25519 SHA256:<<{{base64:43}}>>']
      ignore: ['SHA256:{{hex:64}}']
  - id: volume-id
    kind: account
    description: The short ids of file systems and partitions.
    keys: ['*uuid', '*ptuuid', '*partuuid', '*volume_serial']
    paths: ['uuids.*']
    templates: ['{[| }{}:/dev/', 'Volume Serial Number is {}', '/by-partuuid/{word}-0{#}{edge}']
    if: '^([0-9A-F]{4}-[0-9A-F]{4}|[0-9A-F]{16}|[0-9a-f]{8}(-\d\d)?)$'
    examples:
      match: ['root=PARTUUID=<<7a{{hex:6}}-02>>', 'UUID="<<7B{{HEX:2}}-{{HEX:4}}>>"']
      ignore: ['uuid=none']
