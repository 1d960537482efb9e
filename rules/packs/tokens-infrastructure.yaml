# Tokens of provisioning tools, clusters and secret stores.
version: 1
rules:
  - id: vault-token
    kind: secret
    description: HashiCorp Vault service, batch and recovery tokens.
    in_source: true
    pattern: {regex: '\bhv[sbr]\.[\w-]{24,}(?:\.[A-Za-z0-9]{5,6}\b)?', keywords: [hvs., hvb., hvr.], entropy: 3, random: true, token: true}
    examples:
      match:
        - 'rejected <<hvs.{{alnum:24}}>> as expired'
        - '{"got":"<<hvs.CAES{{base64url:87}}>>"}'
        - 'retrying with <<hvb.AAAAAQ{{base64url:130}}>>.'
      ignore: ['hvs.{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxx']
  - id: vault-unseal-key
    kind: secret
    description: Unseal and recovery keys that vault operator init prints.
    in_source: true
    pattern: {regex: '(?:Unseal|Recovery) Key \d+: +([A-Za-z0-9+/]{43,}={0,2})', keywords: [Unseal, Recovery], entropy: 3, random: true}
    examples:
      match: ['Unseal Key 1: <<{{base64:44}}>>', 'Recovery Key 3: <<{{base64:44}}>>']
      ignore: ['Unseal Key 1: {{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: terraform-token
    kind: secret
    description: HCP Terraform and Terraform Enterprise API tokens.
    in_source: true
    pattern: {regex: '[A-Za-z0-9]{14}\.atlasv1\.[\w-]{50,}', keywords: ['.atlasv1.'], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<{{alnum:14}}.atlasv1.{{alnum:67}}>> as expired']
      ignore: ['{{digits:1}}xxxxxxxxxxxxx.atlasv1.xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: pulumi-token
    kind: secret
    description: Pulumi access tokens.
    in_source: true
    pattern: {regex: '\bpul-[0-9a-f]{40,}', keywords: [pul-], entropy: 3, token: true}
    examples:
      match: ['rejected <<pul-{{hex:40}}>> as expired']
      ignore: ['pul-{{digits:1}}000000000000000000000000000000000000000']
  - id: infracost-key
    kind: secret
    description: Infracost API keys.
    in_source: true
    pattern: {regex: '\bico-[A-Za-z0-9]{32,}', keywords: [ico-], entropy: 3, random: true, token: true}
    if: '[A-Z]'
    examples:
      match: ['rejected <<ico-{{alnum:32}}>> as expired']
      ignore: ['ico-{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: kubeadm-token
    kind: secret
    description: Kubernetes bootstrap tokens in a kubeadm command or in its list of tokens.
    in_source: true
    pattern: {regex: 'kubeadm (?:join|init|token) (?:.*?[ =])?([a-z0-9]{6}\.[a-z0-9]{16})\b', keywords: [kubeadm], entropy: 2.5}
    templates: ['^{} {...} authentication,signing']
    if: '^[a-z0-9]{6}\.[a-z0-9]{16}$'
    examples:
      match:
        - 'kubeadm join --token <<{{lower:6}}.{{lower:16}}>>'
        - 'kubeadm token delete <<{{lower:6}}.{{lower:16}}>>'
        - '<<{{lower:6}}.{{lower:16}}>>   23h   2024-01-02T03:04:05Z   authentication,signing'
      ignore: ['kubeadm join --token xxxxxx.{{digits:1}}xxxxxxxxxxxxxxx', 'kubeadm saw event worker.{{hex:16}}']
  - id: kubeadm-certificate-key
    kind: secret
    description: The key to a control plane's uploaded certificates.
    in_source: true
    pattern: {regex: '--certificate-key[ =]+([0-9a-f]{64,})', keywords: ['--certificate-key'], entropy: 3}
    examples:
      match: ['--control-plane --certificate-key <<{{hex:64}}>>']
      ignore: ['--control-plane --certificate-key {{digits:1}}000000000000000000000000000000000000000000000000000000000000000']
  - id: k3s-token
    kind: secret
    description: K3s and RKE2 join tokens.
    in_source: true
    pattern: {regex: '\bK10[0-9a-f]{64}::[\w.:+/-]*[\w+/-]', keywords: [K10], entropy: 3, token: true}
    examples:
      match:
        - 'rejected <<K10{{hex:64}}::server:{{hex:32}}>> as expired'
        - '{"got":"<<K10{{hex:64}}::{{lower:6}}.{{lower:16}}>>"}'
      ignore: ['K10{{digits:1}}000000000000000000000000000000000000000000000000000000000000000::xxxxxx.xxxxxxxxxxxxxxxx']
  - id: rancher-token
    kind: secret
    description: Rancher API and kubeconfig tokens.
    in_source: true
    pattern: {regex: '\b(?:token|kubeconfig-u(?:ser)?)-[a-z0-9.-]{5,30}:[a-z0-9]{54}\b', keywords: [token-, kubeconfig-u], entropy: 3, token: true}
    examples:
      match:
        - 'rejected <<token-{{lower:5}}:{{lower:54}}>> as expired'
        - '{"got":"<<kubeconfig-user-{{lower:10}}:{{lower:54}}>>"}'
      ignore: ['token-xxxxx:{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: rancher-import-url
    kind: secret
    description: The registration token in the URL of a Rancher import manifest.
    in_source: true
    pattern: {regex: '/v3/import/([a-z0-9]{50,})', keywords: ['/v3/import/'], entropy: 3, token: true}
    examples:
      match: ['GET /v3/import/<<{{lower:54}}>>.yaml']
      ignore: ['GET /v3/import/{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx.yaml']
  - id: openshift-token
    kind: secret
    description: OpenShift OAuth tokens.
    in_source: true
    pattern: {regex: 'sha256~[\w-]{43,}', keywords: ['sha256~'], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<sha256~{{base64url:43}}>> as expired']
      ignore: ['sha256~{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx', 'sha256:{{hex:64}}']
  - id: docker-swarm-token
    kind: secret
    description: Docker Swarm join tokens and unlock keys.
    in_source: true
    pattern: {regex: 'SWM(?:TKN-\d-[a-z0-9-]{60,}|KEY-\d-[A-Za-z0-9+/]{40,})', keywords: [SWMTKN-, SWMKEY-], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<SWMTKN-1-{{lower:50}}-{{lower:25}}>> as expired', '{"got":"<<SWMKEY-1-{{base64:43}}>>"}']
      ignore: ['SWMKEY-1-{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: 1password-service-token
    kind: secret
    description: 1Password service account tokens.
    in_source: true
    pattern: {regex: '\bops_eyJ[\w+/-]{100,}', keywords: [ops_eyJ], entropy: 3, token: true}
    examples:
      match: ['rejected <<ops_eyJ{{alnum:600}}>> as expired']
      ignore: ['ops_eyJ{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: 1password-secret-key
    kind: secret
    description: 1Password account secret keys.
    in_source: true
    pattern: {regex: '\bA3-[A-Z0-9]{6}-[A-Z0-9]{6}-?[A-Z0-9]{5}(?:-[A-Z0-9]{5}){3}\b', keywords: [A3-], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<A3-{{upper:6}}-{{upper:6}}-{{upper:5}}-{{upper:5}}-{{upper:5}}-{{upper:5}}>> as expired']
      ignore: ['A3-XXXXXX-XXXXXX-XXXXX-XXXXX-XXXXX-XXXXX']
  - id: doppler-token
    kind: secret
    description: Doppler CLI, personal, service, SCIM and audit tokens.
    in_source: true
    pattern: {regex: '\bdp\.(?:ct|pt|st|sa|said|scim|audit)\.(?:[\w-]{2,35}\.)?[A-Za-z0-9]{40,}', keywords: [dp.ct., dp.pt., dp.s, dp.audit.], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<dp.pt.{{alnum:43}}>> as expired', '{"got":"<<dp.st.dev.{{alnum:43}}>>"}']
      ignore: ['dp.pt.{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: octopus-key
    kind: secret
    description: Octopus Deploy API keys.
    in_source: true
    pattern: {regex: '\bAPI-[A-Z0-9]{25,}\b', keywords: [API-], entropy: 3, token: true}
    unless: '^API-[0-9A-F]+$'
    examples:
      match: ['rejected <<API-{{upper:32}}>> as expired']
      ignore: ['API-{{digits:1}}XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX', 'request API-{{HEX:32}}']
  - id: harness-token
    kind: secret
    description: Harness personal and service account tokens.
    in_source: true
    pattern: {regex: '\b[ps]at\.[\w-]{22}\.[0-9a-f]{24}\.[A-Za-z0-9]{20,}', keywords: [pat., sat.], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<pat.{{base64url:22}}.{{hex:24}}.{{alnum:20}}>> as expired']
      ignore: ['pat.{{digits:1}}xxxxxxxxxxxxxxxxxxxxx.000000000000000000000000.xxxxxxxxxxxxxxxxxxxx']
  - id: prefect-key
    kind: secret
    description: Prefect Cloud user and service account keys.
    in_source: true
    pattern: {regex: '\bpn[ub]_[A-Za-z0-9]{36,}', keywords: [pnu_, pnb_], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<pnu_{{alnum:36}}>> as expired']
      ignore: ['pnu_{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: nats-seed
    kind: secret
    description: Seeds of NATS user, account and operator keys.
    in_source: true
    pattern: {regex: '\bS[UAO]A[A-Z2-7]{55}\b', keywords: [SUA, SAA, SOA], entropy: 3, token: true}
    examples:
      match: ['rejected <<SUA{{base32:55}}>> as expired']
      ignore: ['SUA{{digits:1}}XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX']
  - id: vault-legacy-token
    kind: secret
    description: Service tokens of Vault before 1.10, and of OpenBao.
    in_source: true
    pattern:
      regex: '(?:^|[^\w.$/-])(s\.[A-Za-z0-9]{24}(?:\.[A-Za-z0-9]{5,6})?)(?:[^\w-]|$)'
      keywords: [s.]
      entropy: 3.5
      random: true
      token: true
    examples:
      match: ['Initial Root Token: <<s.{{alnum:24}}>>', 'vault login <<s.{{alnum:24}}.{{alnum:5}}>>']
      ignore:
        - 'items.{{alnum:24}}'
        - 'app.s.{{alnum:24}}'
        - 's.{{alnum:25}}'
        - 's.handleIncomingConnection'
  - id: vault-legacy-batch-token
    kind: secret
    description: Batch tokens of Vault before 1.10, and of OpenBao.
    in_source: true
    pattern: {regex: '\bb\.AAAAA[\w-]{60,}', keywords: [b.AAAAA], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<b.AAAAAQ{{base64url:130}}>> as expired']
      ignore: ['b.AAAAAQ{{base64url:20}}']
  - id: portainer-token
    kind: secret
    description: Portainer access tokens.
    in_source: true
    pattern: {regex: '\bptr_[A-Za-z0-9+/]{43}\b', keywords: [ptr_], entropy: 4, random: true, token: true}
    examples:
      match: ['rejected <<ptr_{{base64:43}}=>> as expired']
      ignore: ['ptr_{{hex:16}}']
  - id: infisical-token
    kind: secret
    description: Infisical service tokens.
    in_source: true
    pattern:
      regex: '\bst\.(?:[0-9a-f]{24}|[0-9a-f-]{36})\.[0-9a-f]{32}(?:\.[0-9a-f]{32})?'
      keywords: [st.]
      entropy: 3
      token: true
    examples:
      match: ['rejected <<st.{{uuid}}.{{hex:32}}.{{hex:32}}>> as expired']
      ignore: ['test.{{uuid}}.{{hex:32}}']
  - id: launchdarkly-key
    kind: secret
    description: LaunchDarkly access tokens, and SDK and mobile keys.
    in_source: true
    pattern:
      regex: '(?:^|[^\w./-])((?:api|sdk|mob)-[0-9a-f]{8}-[0-9a-f]{4}-4[0-9a-f]{3}-[0-9a-f]{4}-[0-9a-f]{12})(?:[^\w-]|$)'
      keywords: [api-, sdk-, mob-]
      entropy: 3
      token: true
    examples:
      match: ['rejected <<sdk-{{uuid}}>> as expired', 'rejected <<api-{{uuid}}>> as expired']
      ignore: ['kube-api-{{uuid}}', 'api-{{uuid}}-worker']
  - id: jenkins-encrypted-secret
    kind: secret
    description: Secrets as Jenkins stores them in its XML files.
    pattern: {regex: '\bAQAAABAAAA[A-Za-z0-9+/]{45,}', keywords: [AQAAABAAAA], entropy: 3, random: true, token: true}
    examples:
      match: ['<passphrase>{<<AQAAABAAAAAQ{{base64:43}}=>>}</passphrase>']
      ignore: ['AQAAABAAAA{{base64:12}}']
