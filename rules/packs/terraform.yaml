# Terraform and OpenTofu.
version: 1
rules:
  - id: terraform-address
    kind: name
    description: The labels of modules, resources and provider aliases, and for_each keys.
    grade: likely
    recogniser: terraform-address
    paths: ['[mode=managed].name', '[mode=data].name']
    templates: ['{resource|data|ephemeral} "{*}" "{name}"', 'module "{name}" {{', 'in module "{name}"', 'provider["{*}"].{name}',
      'starting for path: {name}',
      '{address}: {Creating...|Creation complete|Reading...|Read complete|Refreshing state|Modifying...|Destroying...|Importing from}',
      '# {address} {will be|must be|has changed|has been}', 'vertex "{address}', 'with {address},$', '.terraform/modules/{name}/',
      'root.{name}: eval:', ' {name}/{*}.tfstate']
    examples:
      match:
        - 'module.<<mira>>-vpc-1.google_compute_network.<<tolvane>>-network: Creating...'
        - 'module.<<ledger>>["<<phoenix>>"].data.aws_ami.<<quillfen>>'
        - 'resource \"acme_widget\" \"<<phoenix>>\" {'
        - 'provider.kubernetes.<<phoenix>>-cluster'
        - 'acme_widget.<<phoenix>>: Refreshing state...'
      ignore: ['aws_instance.web.private_ip', 'module.exports = x; time_zone.offset; provider.terraform-provider-aws_v5.1.0_x5']
  - id: terraform-variable
    kind: name
    description: Uncommon words in the names of variables, locals and outputs.
    recogniser: terraform-variable
    examples:
      match: ['var.<<tolvane>>_subnet']
      ignore: ['var.db_password local.subnetcidr']
  - id: terraform-id
    kind: name
    description: The id that Terraform prints for a resource, which is often its name.
    grade: likely
    templates: ['[id={names}{]|,}', '(ID: {names})', '[id={names}|{names}{]|,}', '[id={...}...{names},', '(ID: {...}...{names})']
    unless: '^\d+$|^\d{4}-\d\d-\d\dT[\d:.+Z-]+$|^[A-Z][A-Za-z]+DataSource-\d+$|^urn:vmomi:'
    examples:
      match: ['Refreshing state... [id=<<phoenix>>-deploy-role]']
      ignore: ['[id=5577006791947779410]', '[id=2024-01-31T10:20:30Z]']
  - id: terraform-numeric-id
    kind: account
    description: A number as the id that Terraform prints, such as an AWS account's. The 19 digits of a null_resource stay.
    weak: true
    templates: ['[id={word}{]|,}', '(ID: {word})']
    if: '^\d{7,17}$'
    unless: '^1[4-8]\d{8}$'
    examples:
      match: ['data.aws_caller_identity.current: Read complete after 0s [id=<<3{{digits:11}}>>]']
      ignore: ['[id=5577006791947779410]', '[id=1706696430]']
  - id: helm-release
    kind: name
    description: The release in the Helm provider's messages.
    grade: likely
    templates: ['[{resourceDiff|resourceReleaseCreate|resourceReleaseRead|resourceReleaseUpdate|resourceReleaseExists|resourceReleaseDelete}: {}]']
    examples:
      match: ['[DEBUG] [resourceDiff: <<phoenix>>-api] Start']
      ignore: ['[resourceDiff: ingress-nginx] Start']
