# Positions that show a word to be a program's own. They replace nothing: they speak for the word where another position
# speaks against it.
version: 1
rules:
  - id: public-key
    grade: public
    description: The key of a field in JSON, YAML, HCL or XML.
    recogniser: record-key
    examples:
      match: ['{"<<duration>>": 12}']
      ignore: ['{"phoenix": {"n": 1}}']
  - id: public-type
    grade: public
    description: The kind, reason or API resource of a Kubernetes object, and the like.
    keys: ['*kind', reason, type, plural, singular, singular_name, '*logger', controller]
    paths: ['[namespaced].name', 'rules.resources', 'shortNames', 'struct.member.name']
    if: '^[A-Za-z][A-Za-z0-9]*$'
    examples:
      match: ['kind: <<QuillfenRoute>>', '{"name":"<<quillfens>>","namespaced":true}']
      ignore: ['kind: a/b']
  - id: public-resource-type
    grade: public
    description: The type of a cloud resource.
    templates: ['Microsoft.{word}/{word}', '{resource|data} "{name}" "', 'AWS::{word}::{word}']
    examples:
      match: ['Microsoft.Network/<<quillfenPlans>>']
      ignore: ['Microsoft Phoenix']
  - id: public-unit
    grade: public
    description: A systemd unit, a kernel module, or the program that an AppArmor profile is loaded for.
    templates: ['{name}.{service|socket|timer|target}{edge}', '^{name} {#} {#} {...} Live 0x', 'profile="unconfined" name="{name}"']
    unless: '\.'
    examples:
      match: ['Started <<phoenix>>.service']
      ignore: ['com.phoenix.service.Api']
  - id: public-tag
    grade: public
    description: The program that wrote a line of syslog.
    templates: [' {name}[{#}]: ']
    examples:
      match: ['host <<phoenix>>[812]: up']
      ignore: ['phoenix[0] = 1']
  - id: public-socket
    grade: public
    description: An abstract socket in a list of sockets or open files, which would pass for an @mention.
    templates: [' 000{#} 0{#} {#} @{name}', '{LISTEN|ESTAB|UNCONN} {#} {#} @{name}', ' 0t0 {#} @{name}']
    examples:
      match: ['00010000 0001 01 84211 @<<phoenix>>']
      ignore: ['on 31 1 2024 @phoenix']
  - id: public-annotation
    grade: public
    description: An annotation in a message about code, which would pass for an @mention.
    templates: [' @{word} {method|methods|annotation|class|definition}', '{annotated|annotation} {|with }@{word}']
    examples:
      match: ['a non-static @<<Phoenix>> method']
      ignore: ['thanks @phoenix for this']
  - id: public-package
    grade: public
    description: A package that is installed from a public registry.
    templates: ['{name}=={#}.{#}', '/{node_modules|site-packages|dist-packages}/{|@}{name}', 'registry.npmjs.org/{|@}{name}/{*}.tgz',
      '{.m2/repository|maven2}/{*}/{name}/', '{Collecting|Unpacking|Setting up|Downloading/unpacking} {name}', '/gems/{name}-{#}.', 'terraform-provider-{word}', '{see|use} @{name}/',
      'registry.terraform.io/{name}/{name}', 'deprecated {|@}{names}@{#}', 'deprecated {...} @{name}/',
      'Installing {name} ({#}.{#}', '/Pods/{name}/', 'target "{name}" {in|from} project "Pods"',
      'package="{name}" found in source {...}node_modules', 'Download action repository "{name}/{name}@']
    unless: '^Pods-'
    examples:
      match: ['pip install <<phoenix>>==1.2', '/node_modules/<<phoenix>>/index.js', "Download action repository '<<tolvane>>/<<phoenix>>@v2'"]
      ignore: ['phoenix == 1', "target 'Pods-phoenix' in project 'Pods'"]
  - id: public-system-path
    grade: public
    description: A command or a folder of the system.
    templates: ['/usr/{bin|sbin|lib|lib64|libexec|share}/{name}', '{ |"|=}/{bin|sbin|proc|sys/module}/{name}', 'sos_commands/{word}/{word}',
      '/sys/devices/system/node/{name}']
    examples:
      match: ['exec /usr/sbin/<<phoenix>>']
      ignore: ['/usr/local/bin/phoenix']
  - id: public-request
    grade: public
    description: A page that a visitor has asked a web server for in vain, which would pass for a site's folder.
    templates: ['{File does not exist:|unable to stat:} /var/www/{name}{$|,}']
    examples:
      match: ['File does not exist: /var/www/<<phoenix>>']
      ignore: ['File does not exist: /var/www/phoenix/favicon.ico']
  - id: public-workload
    grade: public
    description: A workload in a namespace of the platform's own. Static pods have their node in their name.
    templates: ['{kube-system|calico-system|istio-system|cert-manager|ingress-nginx|longhorn-system|cattle-system|ibm-system}{ |/}{name}',
      'openshift-{*}{ |/}{name}', '/namespaces/kube-system/{*}/{name}', '/namespaces/openshift-{*}/{*}/{name}']
    unless: '^(etcd|kube-(apiserver|scheduler|controller-manager|proxy)|installer|revision-pruner)-|\.'
    examples:
      match: ['kube-system   <<phoenix>>-agent-0   1/1']
      ignore: ['kube-system/etcd-phoenix']
