# What the paths in well-known bundles mean. A pattern is a regular expression for whole segments, at any depth, in which
# * is any text in a segment, {user}, {host} and {name} are private names of that kind, and <term> is one of the terms.
terms:
  dump: \.(?:json|ya?ml)
  api-group: (?:core|apps|batch|autoscaling|policy|pods)
  # What troubleshoot lists in one file or directory a namespace.
  per-namespace: "(?:pods|services|deployments|statefulsets|daemonsets|replicasets|jobs|cronjobs|ingress|events|pvcs|\
    configmaps|endpoints|endpointslices|leases|limitranges|network-policy|resource-quota|roles|rolebindings|\
    serviceaccounts|pod-disruption-budgets|auth-cani-list)"

# Paths that hold a private name. One that could be anything counts only in an archive that has a path like `beside`.
names:
  # any machine
  - path: var/spool/(?:cron/crontabs|mail)/{user}
  - path: var/log/pods/{name}_{name}_[0-9a-f-]{32,36}
  - path: var/log/containers/{name}_{name}_{name}-[0-9a-f]{64}\.log
  # sos: the host, then perhaps a label and a case number
  - path: sos(?:report|-collector)-{host}-\d{4}-?\d\d-?\d\d*
  # must-gather and oc adm inspect
  - path: namespaces/{name}/*
  - path: namespaces/*/pods/{name}/*
  - path: namespaces/*/pods/*/{name}/*/logs
  - path: namespaces/*/*/(?:pods|deployments|statefulsets|daemonsets|services|routes|secrets|configmaps)/{name}<dump>
  - path: cluster-scoped-resources/core/nodes/{host}<dump>
  - path: cluster-scoped-resources/core/(?:namespaces|persistentvolumes)/{name}<dump>
  - path: nodes/{host}/(?:*_logs_kubelet*|dmesg|lscpu|lspci|sysinfo*)
  # troubleshoot
  - path: cluster-resources/<per-namespace>/{name}(?:-errors)?<dump>
  - path: cluster-resources/custom-resources/*/{name}<dump>
  - path: cluster-resources/image-pull-secrets/{name}/{name}<dump>
  - path: cluster-resources/pods/logs/{name}/{name}/*
  - path: node-metrics/{host}<dump>
  - path: host-collectors/system/{host}/*
  # kubectl cluster-info dump
  - path: "{name}/replication-controllers<dump>"
  - path: '{name}/{name}/logs\.txt'
    beside: "*/(?:replication-controllers|pods)<dump>"
  # hcdiag, with the captures of nomad operator debug
  - path: nomad-debug-*/server/{host}(?:\.global)?/*
  - path: hcdiag*/docker-{name}\.log
# The exceptions: a platform's own namespaces. The rules still weigh what is named there, as they do in any text.
not-names:
  - namespaces/(?:openshift|openshift-*|kube-*)

# Paths whose last segment belongs to the layout. Tools look for it, so it stays even if a namespace or a host has the
# same name.
fixed:
  - (?:namespaces|cluster-scoped-resources|cluster-resources|host-collectors|sos_(?:commands|logs|reports|strings))
  - (?:etc(?:/(?:passwd|group|hosts|hostname))?|var(?:/log(?:/(?:pods|containers|messages|syslog))?)?)
  - namespaces/*/<api-group>
  - namespaces/*/<api-group>/(?:<per-namespace>|secrets|persistentvolumeclaims|replicationcontrollers)\.yaml
  - namespaces/*/pods/*/*/*/logs(?:/(?:current|previous)\.log)?
  - cluster-scoped-resources/core(?:/(?:nodes|namespaces|persistentvolumes))?
  - cluster-resources/(?:<per-namespace>|custom-resources|pods/logs)
  - (?:(?:nodes|events|pods|services|deployments|daemonsets|replicasets|replication-controllers)\.json|logs\.txt)
# The exceptions: a namespace called "events" is a name in these places.
not-fixed:
  - cluster-resources/*/*<dump>
  - cluster-resources/custom-resources/*/*

# Files that list what their bundle holds. A line of theirs that matches `entry` names a command, a file or a type of
# resource, so no name is learned from it.
indexes:
  - path: sos_reports/(?:sos|manifest)\.json
    entry: '^\s*"name": "[^"]*",?\s*$'
  - path: cluster-resources/groups\.json
    entry: '^\s*"name": "[^"]*",?\s*$'

# The base names of files in which a machine lists its names, by the form of their lines.
identities:
  hostname: [hostname, HOSTNAME, hostname_-f, hostname_--fqdn, mailname]
  uname: [uname_-a]
  hosts: [hosts]
  passwd: [passwd, passwd-]
  group: [group, group-]

# Globs of the base names of files that are nothing but credentials, often in a form that no rule could recognise.
secrets: [
  shadow, shadow-, shadow.bak, gshadow, gshadow-, opasswd, master.passwd, smbpasswd, htpasswd, .htpasswd,
  id_rsa, id_dsa, id_ecdsa, id_ecdsa_sk, id_ed25519, id_ed25519_sk, "ssh_host_*_key",
  "*.key", "*.p12", "*.pfx", "*.jks", "*.ppk", "*.keytab", "*.kdbx", "*.keyring", secring.gpg,
  .netrc, _netrc, .pgpass, .git-credentials, .vault-token, .vault_pass, .erlang.cookie,
  ipsec.secrets, chap-secrets, pap-secrets, node-token]
