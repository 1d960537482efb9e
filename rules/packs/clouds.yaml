# AWS, Azure, Google Cloud and Oracle Cloud.
version: 1
rules:
  - id: aws-account
    kind: account
    description: The account id in an ARN, a registry's host or a queue's URL.
    pattern: {regex: 'arn:aws[\w-]*:[\w-]+:[\w*-]*:(\d{12})\b|\b(\d{12})\.dkr\.|amazonaws\.com/(\d{12})/|AWSLogs/(\d{12})/', keywords: ['arn:aws', .dkr., amazonaws.com/, AWSLogs/], token: true}
    examples:
      match: ['arn:aws:iam::<<3{{digits:11}}>>:root', '<<3{{digits:11}}>>.dkr.ecr.eu-west-1.amazonaws.com']
      ignore: ['arn:aws:iam::aws:policy/ReadOnlyAccess', 'sent 3{{digits:11}} bytes in all']
  - id: aws-arn
    kind: name
    description: The name in an ARN, or in the URL of a queue or a bucket. Its service, region and type stay, as do AWS's own policies and roles.
    grade: likely
    templates: ['arn:{*}:{*}:{*}:{#}:{arn}', 'arn:{*}:{*}::{#}:{arn}', 'arn:{*}:s3:::{}', 'amazonaws.com/{#}/{}', '/s3.amazonaws.com/{}',
      '/s3{.|-}{*}.amazonaws.com/{}']
    unless: 'aws-service-role/'
    examples:
      match:
        - 'arn:aws:iam::123456789012:user/<<mira>>'
        - 'arn:aws:lambda:eu-west-1:123456789012:function:<<phoenix>>-api'
        - 'arn:aws:sqs:eu-west-1:123456789012:<<orders>>'
        - 'arn:aws:s3:::<<tolvane>>-logs/*'
      ignore: ['arn:aws:iam::aws:policy/AmazonS3ReadOnlyAccess', 'arn:aws:iam::123456789012:root']
  - id: aws-resource-id
    kind: account
    description: The ids of instances, networks, volumes and the like. Their type prefix stays.
    templates: ['{i|ami|vpc|subnet|sg|sgr|vol|snap|eni|igw|eigw|nat|rtb|rtbassoc|acl|aclassoc|dopt|eipalloc|eipassoc|vpce|pcx|tgw|attach|assoc|vgw|cgw|vpn|lt|fs|fsap|fsmt|pl|r|key|fl|sir|svc}-{word}']
    if: '^([0-9a-f]{8}|[0-9a-f]{17})$'
    unless: '^20[0-3]\d[01]\d[0-3]\d$'
    examples:
      match: ['[id=i-<<0{{hex:16}}>>]', 'sg-<<1a{{hex:6}}>>']
      ignore: ['snap-20240131', 'api-0123456789abcdef0', 'vpc-endpoint']
  - id: aws-canonical-user
    kind: account
    description: The id by which S3 knows an account.
    keys: ['*canonical_user_id', '*canonical_user', '*canonical_id']
    paths: [grant.id, grantee.id, owner.id]
    if: '^[0-9a-f]{64}$'
    examples:
      match: ['{"Owner": {"ID": "<<{{hex:64}}>>"}}']
      ignore: ['{"id": "{{hex:64}}"}']
  - id: aws-principal-id
    kind: account
    description: The unique ids of IAM users, roles and groups.
    pattern: {regex: '\bA(?:IDA|ROA|GPA|IPA|NPA)([A-Z0-9]{17})\b', keywords: [AIDA, AROA, AGPA, AIPA, ANPA], token: true}
    local: true
    examples:
      match: ['"UserId": "AROA<<{{base32:17}}>>"']
      ignore: ['AIDA is an opera by Verdi']
  - id: azure-resource
    kind: name
    description: The names in an Azure resource id or a vault's URL.
    grade: likely
    templates: ['/resourcegroups/{}', '/providers/microsoft.{azure}', 'vault.azure.net/{secrets|keys|certificates}/{}',
      'vault.azure.net/{*}/{word}{"|?| }', 'core.windows.net/{}/',
      'Resource "Microsoft.{azure}', 'MC_{}_{}_{*}', ' -g {} -n {}']
    unless: '^virtualNetworkLinks$'
    examples:
      match: ['/resourceGroups/<<phoenix>>-rg/providers/Microsoft.Network/virtualNetworks/<<tolvane>>-vnet/subnets/<<ledger>>']
      ignore: ['/providers/Microsoft.Network/locations/uksouth/operations', '/providers/Microsoft.KeyVault/register']
  - id: azure-shortened-id
    kind: account
    description: The start of a subscription id, as Terraform cuts it short.
    templates: ['/subscriptions/{}...']
    if: '^[0-9a-fA-F-]{13,35}$'
    examples:
      match: ['[id=/subscriptions/<<{{hex:8}}-{{hex:4}}-{{hex:4}}-{{hex:4}}->>...b-vnet, 10s elapsed]']
      ignore: ['/subscriptions/xxxx...']
  - id: google-resource
    kind: name
    description: The project and the names in a Google resource's path.
    grade: likely
    templates: ['projects/{google}', '/storage/v1/b/{}', 'storage.googleapis.com/{}/', 'gke_{}_{*}-{*}_{}',
      'gke-{}-default-pool-', '{}:{us-central|us-east|us-west|europe-west|europe-north|asia-east|asia-southeast}{#}:{}']
    unless: '^(storage|upload|download|batch|v\d.*)$'
    examples:
      match:
        - 'GET /compute/v1/projects/<<phoenix>>-prod/zones/europe-west1-b/instances/<<ledger>>-1?alt=json'
        - 'projects/<<48{{digits:10}}>>/serviceAccounts'
        - '/storage/v1/b/<<tolvane>>-logs/o'
      ignore: ['projects/debian-cloud/global/images/family/debian-12', 'projects/-/serviceAccounts']
  - id: google-account
    kind: account
    description: The number of a Google organisation, folder or billing account.
    keys: [project, consumer, instance_id, unique_id, numeric_id, generated_id]
    templates: ['{organizations|folders|billingAccounts}/{}',
      'project {}']
    if: '^\d{9,}$|^[0-9A-F]{6}(-[0-9A-F]{6}){2}$'
    examples:
      match: ['parent: organizations/<<4{{digits:11}}>>', 'billingAccounts/<<{{HEX:6}}-{{HEX:6}}-{{HEX:6}}>>']
      ignore: ['/var/folders/k2/x']
  - id: oracle-id
    kind: account
    description: The unique part of an Oracle Cloud id.
    pattern: {regex: '\bocid1\.[a-z0-9]+\.[a-z0-9]+\.[a-z0-9-]*\.([a-z0-9]{20,})', keywords: [ocid1.], token: true}
    examples:
      match: ['ocid1.tenancy.oc1..<<{{lower:60}}>>']
      ignore: ['ocid1.tenancy.oc1..example']
