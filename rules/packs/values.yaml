# Values that their own syntax gives away, and the encodings that may hide them.
version: 1
rules:
  - id: ipv4
    kind: ip
    description: IPv4 addresses and networks, also padded, reversed, or inside a host's name. Versions, masks and loopback stay.
    recogniser: ipv4
    examples:
      match:
        - 'dial tcp <<10.20.3.7>>:443: i/o timeout'
        - 'route <<172.20.0.0/16>> via <<10.0.0.1>> dev eth0'
        - 'node ip-<<10-0-1-5>> and ec2-<<54-12-200-9>> are ready'
        - 'PTR <<7.3.20.10>>.in-addr.arpa, padded <<010.020.003.007>>'
        - 'IP <<10.20.3.7>>.51234 > <<81.44.130.9>>.443'
        - 'nameserver <<5.6.7.9>>'
      ignore:
        - 'listening on 0.0.0.0:80 and 127.0.0.1, mask 255.255.255.0, group 224.0.0.251, resolver 8.8.8.8'
        - 'Chrome/120.0.0.0 rv:1.9.2.13 v1.2.3.4 Version=10.0.0.0 libfoo-3.44.1.2-7.el9.x86_64 server 1.21.1.4'
        - 'oid 1.3.6.1.4.1.311 at 2024-01-31-10-20 and 24-01-31-10'
  - id: ipv6
    kind: ip
    description: Global, unique local and link-local IPv6 addresses and networks.
    recogniser: ipv6
    examples:
      match: ['[<<2a00:1c98:10:3::7b>>]:443', 'inet6 <<fe80::1c2d:3eff:fe4f:5a6b>>%eth0', 'net <<fd12:3456:789a::/48>>.', '<<fec0:0:0:1::7b>>',
        '::ffff:<<512c:8209>> and 64:ff9b::<<512c:8209>>']
      ignore: ['::1 and ff02::1 and fe80::/10', 'std::vec::Vec, face::add, [31/Jan/2024:10:20:30 +0000], 0000:00:1f.2']
  - id: hex-address
    kind: ip
    description: The addresses in the tables of /proc/net.
    recogniser: hex-address
    examples:
      match: ['   8: <<0703140A>>:891C <<0100140A>>:0016 01', "eth0\t<<0000140A>>\t<<0100140A>>\t0003\t0", '<<fe800000000000001c2d3efffe4f5a6b>> 02 40 20 80 eth0']
      ignore: ['   0: 0100007F:0019 00000000:0000 0A', 'at 20240131:1020']
  - id: mac
    kind: mac
    description: Hardware addresses. Broadcast and multicast stay. Fingerprints that are written like them go too.
    recogniser: mac
    examples:
      match: ['link/ether <<3c:52:82:1a:9e:07>> brd ff:ff:ff:ff:ff:ff', '<<3C-52-82-1A-9E-07>> or <<3c52.821a.9e07>>',
        'port_name=20:00:<<00:25:b5:4c:7e:19>>', 'MD5:<<3c:52:82:1a:9e:07:3c:52:82:1a:9e:07:3c:52:82:1a>>']
      ignore: ['at 24-01-31-10-20-30']
  - id: mac-field
    kind: mac
    description: A hardware address without separators, in a field or in the name of an interface.
    keys: ['*mac', '*mac_address', '*macaddr', '*hwaddr', bssid]
    pattern:
      regex: '\b(?:enx|wlx)([0-9a-f]{12})\b|(?i)(?:ww[pn]n|port_name)\W{1,5}(?:0x)?[0-9a-f]{4}([0-9a-f]{12})\b'
      keywords: [enx, wlx, wwpn, wwnn, port_name]
    examples:
      match: ['"macAddress": "<<3C52821A9E07>>"', 'enx<<3c52821a9e07>>: link is up']
      ignore: ['mac: hmac-sha2-256']
  - id: bare-mac
    kind: mac
    description: Twelve hex digits that start as a large vendor's hardware addresses do, under any key or none.
    recogniser: bare-mac
    examples:
      match: ['wrote /files/<<3c52821a9e07>>_today.txt', 'sensor.plug_<<A4CF121A9E07>>_power']
      ignore: ['container 3d52821a9e07', 'v0.0.0-20240131102030-3c52821a9e07']
  - id: uuid
    kind: uuid
    description: Anything shaped like a UUID, and random UUIDs without dashes. Nil, max and well-known ones stay.
    recogniser: uuid
    examples:
      match: ['lineage "<<{{uuid}}>>"', 'kubepods-pod<<{{hex:8}}_{{hex:4}}_{{hex:4}}_{{hex:4}}_{{hex:12}}>>.slice']
      ignore: ['00000000-0000-0000-0000-000000000000', 'md5 d41d8cd98f00b204e9800998ecf8427e']
  - id: class-id
    kind: uuid
    description: The id of a class of devices or of COM objects, which is the same on every Windows machine.
    action: keep
    templates: ['{ClassGuid|Class GUID|CLSID}{| =|:} {{{}}', '/{CLSID|Control/Class}/{{{}}']
    examples:
      match: ['ClassGuid = {<<{{uuid}}>>}']
      ignore: ['MachineGuid = {{uuid}}']
  - id: built-in-policy
    kind: uuid
    description: The id of one of Azure's own policies, which belongs to no subscription.
    action: keep
    templates: ['{"| }/providers/Microsoft.Authorization/{policyDefinitions|policySetDefinitions}/{}']
    examples:
      match: ['id = "/providers/Microsoft.Authorization/policyDefinitions/<<{{uuid}}>>"']
      ignore: ['/managementGroups/x/providers/Microsoft.Authorization/policyDefinitions/{{uuid}}']
  - id: mongodb-message-id
    kind: account
    description: The number of a message in MongoDB's log, by which it can be looked up.
    action: keep
    templates: ['"id":{word},{| }"{ctx|svc}":']
    if: '^\d{7}$'
    examples:
      match: ['{"c":"CONTROL", "id":<<4{{digits:6}}>>, "ctx":"main"}']
      ignore: ['{"id":4815162,"name":"x"}']
  - id: card-number
    kind: account
    description: Payment card numbers that pass the Luhn check.
    recogniser: card
    examples:
      match: ['card <<4111 1111 1111 1111>> declined', '"pan":<<5555555555554444>>,']
      ignore: ['4111111111111112', 'at 1706696430123456 us']
  - id: iban
    kind: account
    description: International bank account numbers with right check digits.
    recogniser: iban
    examples:
      match: ['to GB<<82WEST12345698765432>>', 'to DE<<89 3704 0044 0532 0130 00>> today']
      ignore: ['GB83WEST12345698765432']
  - id: wallet-address
    kind: account
    description: Ethereum and Bitcoin addresses, by which anyone can look up their owner's payments.
    pattern: {regex: '\b0x([0-9a-fA-F]{40})\b|\bbc1([qp][a-z0-9]{38,58})\b', keywords: [0x, bc1q, bc1p], token: true}
    unless: '0{8}'
    examples:
      match: ['to 0x<<6EdF{{HEX:36}}>>', 'bc1<<q7x{{lower:36}}>>']
      ignore: ['0x0000000000000000000000000000000000000000', 'at 0x00007f3a1c2d4e5f']
  - id: phone-number
    kind: account
    description: Phone numbers in international form.
    recogniser: phone
    examples:
      match: ['call +<<44 20 7946 0958>> now', 'to=+<<12025550143>>', '+<<1 (202) 555-0143>>']
      ignore: ['10:20:30 +1000 2024', 'main.go:12 +0x62f', 'drift +1.2345678901', '+2024-01-31', '+10.100.100.100']
  - id: host-name
    kind: host
    description: The host of a URL, and any dotted name that ends like a host's. Public services stay.
    recogniser: host
    examples:
      match:
        - 'lookup db1.<<tolvane.com>>: no such host'
        - 'GET http://<<quillfen>>:8080/ and s3://<<tolvane>>-backups/x'
        - '<<tolvane>>-logs.s3.eu-west-1.amazonaws.com'
        - 'reading <<tolvane>>.com.crt'
      ignore:
        - 'https://registry.terraform.io/v1 ec2.us-east-1.amazonaws.com rbac.authorization.k8s.io'
        - 'java.net.URL org.tolvane.io setup.py user.name logger.info rc.local unix:///run/x.sock'
  - id: email-address
    kind: email
    description: E-mail addresses. The domain of a mail provider stays, as does a public service's role address.
    recogniser: email
    examples:
      match: ['to <<mira>>.<<okafor>>@<<tolvane.com>>', '<<mira>>@gmail.com']
      ignore: ['git@github.com', 'aes128-gcm@openssh.com getty@tty1.service react@18.2.0 icon@2x.png']
  - id: login
    kind: user
    description: user@host in a shell's prompt, or before an address or a port.
    recogniser: login
    examples:
      match: ['<<mira>>@<<quillfen>>:~$ ls', '[<<mira>>@<<quillfen>> src]$', '<<mira>>@<<10.20.3.77>>: Permission denied']
      ignore: ['actions/checkout@v4 Object@1b6d3586 nginx@sha256:12ab eth0@if7: up']
  - id: url-user
    kind: user
    description: The user in a URL.
    recogniser: url-user
    examples:
      match: ['ssh://<<mira>>@localhost/repo']
      ignore: ['ssh://git@localhost/repo']
  - id: base64
    kind: name
    description: Text in base64 is decoded, rewritten and encoded again.
    recogniser: base64
    examples:
      match: ['state=<<cGF0aCAvaG9tZS9taXJhL3NyYw==>> ok']
      ignore: ['state=bm90aGluZyBwcml2YXRlIGhlcmU=']
  - id: dump
    kind: name
    description: Hex dumps, byte slices and hex strings are decoded, and their private bytes are blanked.
    recogniser: dump
    examples:
      match:
        - '[]byte{0x2f, 0x68, 0x6f, 0x6d, 0x65, 0x2f, <<0x6d, 0x69, 0x72, 0x61>>}'
        - 'body [47 104 111 109 101 47 <<109 105 114 97>>]'
        - 'proctitle=2F686F6D652F<<6D697261>>'
        - '00000000  2f 68 6f 6d 65 2f <<6d 69  72 61>>'
      ignore: ['[]byte{0x68, 0x65, 0x6c, 0x6c, 0x6f, 0x21}']
