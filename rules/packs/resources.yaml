# Where the names and ids of projects and resources stand, whoever provides them.
version: 1
rules:
  - id: name-field
    kind: name
    description: The value of a field called name, if it is written like a resource's name of several words.
    grade: likely
    keys: ['*name', names]
    not_keys: &not-names ['*type_name', '*class_name', '*field_name', '*attribute_name', '*method_name', '*function_name', '*package_name',
      '*module_name', '*logger_name', '*thread_name', '*event_name', '*metric_name', '*operation_name', '*action_name', '*file_name',
      '*header_name', '*param_name', '*property_name', '*level_name', '*driver_name', '*plugin_name', '*provider_name', '*api_name',
      '*product_name', '*model_name', '*vendor_name', '*os_name', '*os.name', '*vm.name', '*runtime.name', '*pretty_name', '*code_name',
      '*sku_name', '*region_name', '*zone_name', '*device_name', '*interface_name', '*kind_name', '*rule_set_name', '*unit_name',
      '*program_name', '*process_name', '*algorithm_name', '*role_definition_name', '*user_name', '*host_name', '*node_name',
      '*icon_name', '*sdk_name']
    if: '^[a-z0-9][a-z0-9.]*(-[a-z0-9.-]+(/[a-z0-9.-]+)?|/[a-z0-9.-]+)$|^[A-Za-z0-9]+(-\w+){2,}$'
    unless: '^([A-Z][a-z0-9]*|[A-Z]{2,3})(-([A-Z][a-z0-9]*|[A-Z]{2,3}))+$|^[a-z]+(\.[a-z0-9-]+)+$|^[\d.-]+$|^(x|sec|content|accept|if|cache|access-control)-|^user-agent$'
    examples:
      match: ['name = "<<phoenix>>-vpc"', '<groupName><<tolvane>>-app-sg</groupName>', 'Names.member.1=<<phoenix>>-alb&Version=1']
      ignore: ['"name": "Content-Type"', 'name: kube-system', '"name": "fetch files"', 'class_name=phoenix']
  - id: name-field-words
    kind: name
    description: The uncommon words in any other value of a field called name.
    weak: true
    keys: ['*name', names]
    not_keys: *not-names
    unless: '^[A-Z0-9_]+$|^[A-Z]+-\d$|^[a-z_]+(\.\w+)+$|[/:]'
    examples:
      match: ['name = "<<AllowTolvaneVpn>>"', '"displayName": "<<Tolvane>> staff access"']
      ignore: ['"name": "DB_PASSWORD"', 'Name: NetworkManager']
  - id: resource-field
    kind: name
    description: The value of a field that names a project, an organisation, a cluster, a bucket or the like.
    grade: likely
    keys: ['*project', '*project_name', org, '*org_name', '*organization', '*organisation', '*organization_name', '*company', '*company_name',
      '*tenant', '*tenant_name', '*customer', '*team', '*team_name', '*workspace', '*workspace_name', '*cluster', '*cluster_name',
      '*bucket', '*bucket_name', '*resource_group', '*resource_group_name', '*account_name', '*account_alias', '*database', '*database_name',
      db, '*db_name', table_schema, '*stack_name', '*function_name', '*identifier', '*name_prefix', '*subscription_name', name_tag, '*aws_profile',
      '*topic', '*queue', key_name, '*key_pair_name', '*current_context',
      '*dataset_id', '*table_id', '*secret_id', '*instance_profile', 'datacenter', 'datastore', '*log_group',
      '*log_group_name', 'subnetwork', '*user_pool_name']
    not_keys: [code.function.name, '*syslog_identifier', '*type_identifier', '*bundle_identifier', '*version_identifier',
      '*route_table_id', '*router_table_id', processor_identifier, '*run_queue', '*per_cluster']
    unless: '^[\d.-]+[a-zA-Z]{0,2}$|^[A-Z][a-z]+([A-Z][a-z]+)+$'
    examples:
      match: ['project = "<<phoenix>>-prod"', '"bucket": "<<tolvane>>_logs"', 'Database=<<ledger>>;']
      ignore: ['workspace: default', 'project = var.project', 'db=0']
  - id: bucket-field
    kind: name
    description: The name of a bucket. Nobody else has it, so it leads to its owner even if all its words are generic.
    grade: likely
    recogniser: unique-name
    keys: ['*bucket', '*bucket_name']
    if: '^[a-z0-9]+(-[a-z0-9]+)+$'
    examples:
      match: ['bucket = "state-bucket-<<4417>>"']
      ignore: ['bucket = "logs"', 'bucket = aws_s3_bucket.logs.id']
  - id: resource-reference
    kind: name
    description: A dashed name as the value of a field that more often holds a word, such as tcp or admin.
    grade: likely
    keys: [network, role, '*subnet', vpc, '*profile', repository, instance, '*policy', '*security_group', '*key_pair', context]
    not_keys: ['*content_security_policy', '*referrer_policy', '*opener_policy', '*embedder_policy', '*resource_policy',
      '*memory_policy', '*eviction_policy']
    if: '^[a-z][a-z0-9]*([-_][a-z0-9]+)*-[a-z0-9]+$'
    examples:
      match: ['network = "<<phoenix>>-vpc"', 'role = "<<tolvane>>-exec"']
      ignore: ['network=tcp', 'role: control-plane']
  - id: resource-in-error
    kind: name
    description: The name in brackets in an error of the form "creating S3 Bucket (name)".
    grade: likely
    pattern: {regex: '\b(?:[a-z]+ing|for)(?: [A-Z0-9][\w-]*){2,} \(([\w./-]+)\)', keywords: ['Error:'], name: true}
    unless: '^com\.amazonaws\.[a-z]{2}-'
    examples:
      match: ['Error: creating S3 Bucket (<<tolvane>>-assets): denied']
      ignore: ['Error: reading config (optional)']
  - id: resource-in-message
    kind: name
    description: A quoted name after the sort of thing that it names.
    grade: likely
    templates: ['{bucket|project|cluster|workspace|organization|database|release|stack|resource group|storage account|key vault|share} "{}"',
      '{subdomain|for the account} "{text}"', '"Name" = "{text}"', 'initial catalog={};', 'aws --profile {}', '{SSID|starting connection} "{text}"',
      '(Name "{}"', 'Name: "{}" / ', 'account named {} is', 'in the directory "{text}"',
      'Importing from ID "{names}"', 'terraform import {*} {names}',
      '{switched to|current|deleted} context "{names}"', 'use-context {names}', 'Merged "{}" as current',
      'get-credentials {} --', 'in project [{}]', 'service [{}] {in project|revision}', 'gcloud {run|functions} deploy {} ',
      'entry generated for {}', 'current project is [{}]', 'active configuration is: [{}]',
      'Dataset {}:{} was not', 'Table "{}.{*}" doesn', '{Creating|Registering} AMI {} from', 'using credential {}',
      '➜ {} git:', '{naming|unpacking} to docker.io/library/{}', '^Image {} {Building|Built}$', '/system-connections/{}',
      '/system-connections/{...},"{text}")', 'xcodebuild {...}-scheme {}', 'urn:pulumi:{}::{}::',
      '[INFO] Building {text} {#}.{*}{$| [}', 'No profiles for "{}"', 'Cloning into "{}"', 'policy: set "{text}" (', '{ESSID|SSID}:"{text}"',
      '/aws/{lambda|eks|codebuild|apigateway}/{}', '{s3|gs}://{*}/{}/',
      '{upgrade --install|preparing upgrade for|helm uninstall|helm rollback} {}', 'release {} failed',
      'sh.helm.release.v1.{}.v{#}', '] {query|command|insert|update|remove|getmore} {}.{*} {query|command|appName}:', 'dropDatabase {} ',
      'Unknown database "{}"', '{word}-{#}.{*}-SNAPSHOT.{jar|war}', '{Org|Organization|Project|Tenant} with {id|name} {}', '# Source: {}/templates/',
      'AWS::CloudFormation::Stack {}{ -|$}', 'updated stack - {} in', 'OF PROJECT {} WITH', 'from project "{}")',
      '{ |/|"}{word}.{xcodeproj|xcworkspace|sln|slnx}{edge}']
    examples:
      match: ['Resource group ''<<phoenix>>-rg'' could not be found', 'database "<<ledger>>" does not exist']
      ignore: ['workspace "default"']
  - id: console-link
    kind: name
    description: The project or the organisation in a link to a service's console.
    grade: likely
    templates: ['sentry.io/organizations/{}', 'app.netlify.com/{sites|projects|teams}/{}', '{dashboard.heroku.com|fly.io}/apps/{}',
      'console.firebase.google.com/{|u/0/}project/{}', 'supabase.com/dashboard/project/{}']
    examples:
      match: ['https://app.netlify.com/sites/<<phoenix>>/deploys']
      ignore: ['https://fly.io/docs/apps/']
  - id: spring-application
    kind: name
    description: The class that Spring Boot starts, which is named after its project unless it is a test of one part.
    grade: likely
    templates: [&spring-start '{Starting|Started} {word} {using Java|on} {...}with PID']
    unless: '[a-z]Test$'
    examples:
      match: ['Starting <<HarvestApplication>> using Java 21 with PID 7']
      ignore: ['Starting HarvestControllerTest using Java 21 with PID 7']
  - id: account-field
    kind: account
    description: The id or name of an account, a project, a tenant or a customer.
    keys: ['*account', '*account_id', '*account_ids', '*account_number', '*owner_id', owners, '*project_id', '*project_number', '*org_id',
      '*organization_id', '*tenant_id', '*customer_id', '*user_id', '*client_id', '*team_id', '*folder_id', '*workspace_id', '*cluster_id',
      '*cost_center']
    unless: '^\d{1,5}$'
    examples:
      match: ['<ownerId><<3{{digits:11}}>></ownerId>', '"projectId": "<<phoenix>>-prod"', 'user_id=<<U0{{digits:3}}AB{{upper:4}}>>']
      ignore: ['user_id=1000', 'owners = ["099720109477"]', 'serviceAccount: default']
  - id: id-field
    kind: account
    description: A drawn or counted id in a field whose name ends with id. Those of requests, processes and containers stay.
    weak: true
    keys: ['*id', '*ids', '*uid']
    not_keys: &passing-ids ['*request_id', '*req_id', '*trace_id', '*span_id', '*parent_id', '*correlation_id', '*thread_id', '*process_id', '*event_id',
      '*message_id', '*msg_id', '*container_id', '*sandbox_id', '*image_id', '*commit_id', '*build_id', '*job_id', '*task_id',
      '*attempt_id', '*transaction_id', '*connection_id', '*conn_id', '*stream_id', '*session_id', '*vendor_id', '*product_id',
      '*error_id', '*version_id', '*operation_id', '*policy_id', '*rule_id', '*layer_id']
    unless: '^\d{1,7}$|^1[5-9]\d{8}(\d{3}){0,3}$|^[0-9a-f]{12}$|^[0-9a-f]{7}$|^[a-z]+:|[_/.:-].*[_/.:-]'
    examples:
      match: ['zone_id = "<<Z0{{digits:6}}A{{upper:12}}>>"', '"id": "<<48{{digits:16}}>>"', 'api_id = "<<qxvtrobzka>>"',
        'environment_id = "env-<<402xqk>>"']
      ignore: ['request_id={{HEX:16}}', 'id=1234', 'container_id={{hex:12}}']
  - id: time-like-id-field
    kind: account
    description: An id that could as well be a Unix time. The same number stays where it is one.
    weak: true
    local: true
    keys: ['*id']
    not_keys: *passing-ids
    if: '^1[4-9]\d{8}$'
    examples:
      match: ['"id": "<<1706{{digits:6}}>>"']
      ignore: ['build_id=1706696430']
  - id: short-account-field
    kind: account
    description: An organisation's id of five digits. The same number stays elsewhere.
    local: true
    keys: ['*org_id', '*organization_id', '*account_id', '*tenant_id', '*customer_id', '*team_id', '*company_id']
    if: '^[1-9]\d{4}$'
    examples:
      match: ['"org_id": <<4{{digits:4}}>>']
      ignore: ['org_id=1']
  - id: number-field
    kind: account
    description: A field called number with as many digits as a project's or a phone's has, unless it could be a Unix time.
    weak: true
    keys: [number]
    if: '^\d{10,13}$'
    unless: '^1[4-9]\d{8}(\d{3})?$|0000$'
    examples:
      match: ['"number": "<<48{{digits:9}}7>>"']
      ignore: ['"number": 4711', 'number=1706696430']
  - id: github-node-id
    kind: name
    description: The id by which GitHub's API knows a user, a repository or a part of one.
    pattern: {regex: '\b[A-Za-z]{1,6}_((?:kg|kw|lA|lQ)D[OP][\w-]{5,})', keywords: [_kgD, _kwD, _lAD, _lQD]}
    examples:
      match: ['"node_id": "R_<<kgDO{{alnum:6}}>>"']
      ignore: ['weight_kgDouble']
  - id: fingerprint-field
    kind: account
    description: The fingerprint of a certificate or a key, by which it can be looked up.
    keys: ['*fingerprint', '*fingerprint_sha1', '*fingerprint_sha256', '*thumbprint']
    templates: ['gserviceaccount.com/keys/{word}']
    if: '^([0-9a-fA-F]{40}|[0-9a-fA-F]{64})$'
    examples:
      match: ['"sha1_fingerprint": "<<7e{{hex:38}}>>"']
      ignore: ['fingerprint: none']
  - id: short-id-field
    kind: account
    description: A resource's id of seven digits, which under other keys is as often a process's.
    weak: true
    keys: [id, '*resource_id', '*network_id', '*server_id', '*volume_id', '*key_id', '*zone_id']
    if: '^\d{7}$'
    examples:
      match: ['"id": "<<43{{digits:5}}>>"']
      ignore: ['pid=4100231']
  - id: container-image
    kind: name
    description: The registry, owner and name of a container image. Well-known owners, tags and digests stay.
    grade: likely
    recogniser: image
    keys: ['*image', '*image_name', '*image_id', '*image_ref']
    columns: [IMAGE, IMAGES, REPOSITORY]
    pattern: {regex: '[\w.-]*(?:docker\.io|ghcr\.io|quay\.io|gcr\.io|pkg\.dev|azurecr\.io|registry\.gitlab\.com|ecr\.aws|\.ecr\.[\w-]+\.amazonaws\.com)/[\w./-]+', keywords: [docker.io/, ghcr.io/, quay.io/, gcr.io/, pkg.dev/, azurecr.io/, registry.gitlab.com/, ecr.aws/, .ecr.], token: true}
    templates: ['image "{image}"', 'pull access denied for {image}',
      '{docker build|docker buildx build} -t {image}', 'Pulling from {image}', 'Successfully tagged {image}',
      'docker {push|pull|tag} {image}', '{#} : FROM {image}']
    unless: '^[^:@]*/[a-z]+[A-Z][a-z]'
    examples:
      match: ['image: <<tolvane>>/<<ledger>>:1.4', 'pulling ghcr.io/<<tolvane>>/api@sha256:{{hex:64}}']
      ignore: ['image: nginx:1.25', 'image: registry.k8s.io/pause:3.9', 'docker.io/library/redis:7', 'k8s.gcr.io/ingress-nginx/controller']
  - id: description-field
    kind: name
    description: The uncommon words of a short description, which tend to be proper names.
    weak: true
    local: true
    keys: [description, comment, '*title', purpose, department]
    if: '^[^"=\[{]{3,100}$'
    examples:
      match: ['"description": "<<Tolvane>> activity tables"']
      ignore: ['description = "Managed by Terraform"']
  - id: resource-in-prose
    kind: name
    description: A dashed name after "project" or "bucket".
    grade: likely
    templates: ['{project|bucket} {}']
    if: '^[a-z][a-z0-9]{2,}(-[a-z0-9]+)+$'
    unless: '^(cross|non|auto|multi|sub|pre|top|read|life)-'
    examples:
      match: ['denied on resource project <<phoenix>>-prod.']
      ignore: ['project settings', 'bucket life-cycle rules']
  - id: database-url
    kind: name
    description: The database in a connection URL.
    grade: likely
    pattern: {regex: '(?:postgres|postgresql|mysql|mariadb|mongodb|clickhouse|amqps?)(?:\+\w+)?://(?:[^/]*|.*@[^/]*)/([\w-]+)[.:]?$', keywords: [postgres, mysql, mariadb, mongodb, clickhouse, amqp], token: true, name: true}
    examples:
      match: ['jdbc:postgresql://localhost:5432/<<ledger>>?ssl=true']
      ignore: ['postgres://localhost:5432/postgres']
  - id: project-directory
    kind: path
    description: The project in the working directory of a CI job, and in the usual folders for projects and sites.
    grade: likely
    templates: ['{ |"|=}/builds/{}', '{/|/.}{jenkins|jenkins_home|jenkins_agent}/{workspace|jobs}/{}', '{C|D}:/a/{}',
      '/{_work|__w}/{}', '/buildkite-agent/builds/{*}/{}',
      '{C|D|E}:/{Projects|Project|git|repos|repositories|src|dev|work|code|workspace}/{}', ':/{letters} Projects/{}',
      '{D|E|F}:/{Documents|Desktop|Downloads}/{}',
      '/mnt/{c|d|e}/{projects|project|git|repos|src|dev|work|code|workspace}/{}',
      '{ |"|=|unix:}/{workspaces|Volumes|scratch|var/www|srv/www|usr/local/www}/{}', ':/{wamp/www|wamp64/www|laragon/www|xampp/htdocs|inetpub/wwwroot}/{name}',
      '{ |"|=}/{shared|cluster|nfs|gpfs|lustre}/{projects|project}/{name}/']
    examples:
      match: ['in /builds/<<tolvane>>/<<phoenix>>/.git/', '/var/lib/jenkins/workspace/<<phoenix>>-deploy']
      ignore: ['D:\a\1\s\src']
  - id: npm-package
    kind: name
    description: The project's own package in npm's output, and a package that the public registry lacks.
    grade: likely
    templates: ['^> {names}@{#}.{#}.{#} {build|start|dev|test|lint|serve|deploy|watch|e2e|prebuild|pretest|prepare|format}', '{ERR!|error} While resolving: {names}@{#}', '"@{}/{}@{...}" is not in', 'registry.npmjs.org/@{}/{} - Not found']
    examples:
      match: ['> <<phoenix>>-web@1.0.0 build']
      ignore: ['Found: react@18.2.0']
  - id: local-package
    kind: name
    description: A Python package that is installed from a folder, though its line is like a public one's.
    templates: ['{}=={*} (from file:']
    examples:
      match: [' + <<phoenix>>-api==0.1.0 (from file:///app)']
      ignore: [' + phoenix==0.1.0']
  - id: own-folder
    kind: path
    description: The uncommon and joined words of a folder right below a drive, or below /opt and its like, and the server of //server/share.
    grade: likely
    recogniser: path-root
    examples:
      match: ['File "D:\<<Tolvane>>\api\main.py"', 'exec /opt/<<tolvane>>/bin/start', 'mount //<<quillfen>>/scans']
      ignore: ['C:\Windows\System32\quillfen.dll', '/opt/homebrew/bin/brew /opt/cni/bin']
  - id: own-folder-with-blanks
    kind: path
    description: The uncommon words of a path whose first folder below a drive has blanks in its name.
    weak: true
    templates: ['{C|D|E|F|G|H|I|J|K|L|M|N|O|P|Q|R|S|T|U|V|W|X|Y|Z}:/{path}']
    if: '^[^/\\]+ '
    unless: '^(?i)(program|documents and|system volume|ar[cq]\w+ de program)'
    examples:
      match: ['found at D:\My <<Tolvane>> Work\<<Quillfen>>\node_modules', 'File "V:\My Work\<<quillfen>>\views.py"']
      ignore: ['C:\Program Files\Quillfen\bin']
  - id: own-package
    kind: name
    description: An unknown owner in the name of a Java package or an app, and an unknown product after it.
    weak: true
    recogniser: package-root
    examples:
      match: ['at com.<<tolvane>>.app.Main.run(Main.java:12)', '   at <<Tolvane>>.Api.Orders.Get(Int32 id)']
      ignore: ['at org.springframework.boot.SpringApplication.run', 'at com.sun.proxy.Handler']
  - id: own-project
    kind: name
    description: An unknown word as an npm scope, in the name of a Terraform file, or as a Maven, Gradle, Spring or npm project.
    weak: true
    templates: ['^➜ {}{ |$}', '{ |"}{}.{tf|tfvars}{:| line|"|$}', '-< {names} >-', 'root project "{}"', *spring-start,
      'While resolving: {names}@{#}', '{ |=|<}{word}::Application']
    examples:
      match: ['➜ <<tolvane>> git:(main)', 'on pub-<<tolvane>>.tf line 3', 'wrote pub-<<tolvane>>.tf']
      ignore: ['on main.tf line 3']
  - id: npm-scope
    kind: name
    weak: true
    description: A package in a scope that no well-known project owns.
    templates: ['{ |"}@{image}']
    if: '^[a-z][\w-]*/\w'
    examples:
      match: ['import "@<<tolvane>>/<<quillfen>>"']
      ignore: ['"@vue/quillfen@3.0.11":', ' @angular/core']
  - id: compose-project
    kind: name
    description: The project of Docker Compose.
    grade: likely
    templates: ['Attaching to {}_{*}_{#}', 'Attaching to {}_{*}{,|$}', '{}_{*}_{#} exited with code', 'network "{}_default"', 'com.docker.compose.project={}',
      '^{}-{#} | ']
    examples:
      match: ['Attaching to <<phoenix>>-api_db_1', '<<phoenix>>_web_1 exited with code 1']
      ignore: ['Attaching to process']
  - id: verification-record
    kind: account
    description: The token in a DNS record that proves who owns a domain, and the ids of Cognito pools and of file systems.
    pattern:
      regex: '(?:verification|verify|challenge)[\w-]*[=:]([\w+/-]{8,})|\bMS=(ms\d{6,})|\b_([0-9a-f]{32})\.|\b[a-z]{2}-[a-z]+-\d_([A-Za-z0-9]{9})\b|by-uuid[/-]([0-9A-F]{4}-[0-9A-F]{4}|[0-9A-F]{16})\b'
      keywords: [-verification, -verify, -challenge, MS, acm-validations, -1_, -2_, -3_, by-uuid]
    unless: '^[A-Za-z_-]{10,}$|^[a-z_-]+$'
    examples:
      match: ['"MS=<<ms4{{digits:7}}>>"', 'pool eu-west-1_<<aB{{alnum:7}}>>', '/dev/disk/by-uuid/<<7A{{HEX:2}}-{{HEX:4}}>>']
      ignore: ['--no-verify=skip-checks']
  - id: statement-literal
    kind: name
    description: The uncommon words in the literals of a logged SQL or MongoDB statement.
    weak: true
    recogniser: statement
    paths: ['command.documents.**', 'command.filter.**', 'command.query.**', 'command.updates.**', 'command.deletes.**', 'command.q.**',
      'command.u.**', 'command.update.**', '$match.**']
    examples:
      match: ["SELECT id FROM orders WHERE buyer = '<<Tolvane>>' AND state IN ('open')", '{"command":{"filter":{"insurer":"<<Tolvane>>"}}}']
      ignore: ["look where it's 'Tolvane'"]
  - id: hex-value
    kind: account
    description: A drawn id in hex digits as the value of a record, whatever its name.
    weak: true
    keys: [value, content]
    if: '^([0-9a-f]{10,11}|[0-9a-f]{13,31})$'
    unless: '^\d+$|^[a-f]+$'
    examples:
      match: ['"value": "<<a1{{hex:14}}>>"']
      ignore: ['"value": "1706696430"']
  - id: dashed-name
    kind: name
    description: A dashed name of one unknown word and generic ones, wherever it stands.
    weak: true
    recogniser: dashed-name
    examples:
      match: ['changed: (item=<<tolvane>>-s04)', 'waiting for prod-<<quillfen>>-db']
      ignore: ['kube-controller-manager', '--tolvane-mode']
  - id: hex-id
    kind: uuid
    description: 32 hex digits as a value, unless the word before them says that they are a digest or a request's.
    recogniser: hex-id
    examples:
      match: ["Its value is '<<7e3a9c51d84f06b2{{hex:16}}>>'"]
      ignore: ['etag: "7e3a9c51d84f06b2{{hex:16}}"', '7e3a9c51d84f06b2{{hex:16}}  setup.iso']
  - id: cut-uuid
    kind: account
    description: The start of a UUID that a logger has cut short.
    local: true
    pattern: {regex: '\b([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{1,11})(?:\.\.\.|…)', keywords: ['...', …], token: true}
    if: '[a-f]'
    examples:
      match: ['/locations/<<5a{{hex:6}}-{{hex:4}}-4{{hex:3}}-a{{hex:3}}-5c2e>>... (cut)']
      ignore: ['waiting for 2024-01-31-build-output...']
  - id: id-after-label
    kind: account
    description: A drawn id in capitals and digits, with only blanks between it and its label.
    weak: true
    templates: ['{ID|Team|Serial Number} {word}']
    if: '^[A-Z0-9]{10,}$'
    unless: '^\d+$|^[A-Z]+$'
    examples:
      match: ['Apple Team      <<7K2{{upper:7}}>>']
      ignore: ['ID 1706696430', 'Team MAINTAINERS']
  - id: id-in-path
    kind: account
    description: A drawn or counted id in a URL's path, after the collection of accounts or the like that it is a member of.
    weak: true
    templates: ['/{acct|account|accounts|customers|users|user|orgs|organizations|tenants|teams|subscriptions|zones|domains|cert|apps}/{word}',
      '/acme/{order|authz|chall|finalize}/{word}', '/{hostedzone|change|distribution|cloudfront}/{word}',
      '/{droplets|instances|servers|projects|groups|workspaces|sites|devices|members|clients|keys|firewalls|volumes|clusters}/{word}',
      '/actions/{runs|artifacts|jobs}/{word}', 'Artifact {ID|ID is} {word}', 'finalized ({word})',
      '[id={...}/{word}]', 'dyno=heroku.{word}.', 'operation-{#}-{account}']
    unless: '^\d{1,5}$'
    examples:
      match: ['https://localhost/acme/acct/<<7{{digits:7}}>>']
      ignore: ['/users/42 /accounts/login']
  - id: id-in-api-path
    kind: account
    description: A long number after any collection of an API.
    weak: true
    templates: ['/{api|v1|v2|v3|v4}/{*}/{word}']
    if: '^\d{7,18}$'
    unless: '^20[0-3]\d[01]\d[0-3]\d|^1[4-9]\d{8}(\d{3})?$'
    examples:
      match: ['GET /v2/load_balancers/<<48{{digits:6}}>>/rules']
      ignore: ['GET /v2/reports/20240131', 'GET /api/items/42']
  - id: checkout-folder
    kind: path
    description: The folder that holds a project's own files, wherever it lies.
    grade: likely
    templates: ['/{name}/{.git/|.terraform/|target/classes|build/classes|build/reports/|src/main/|bin/Debug|bin/Release|obj/Debug|.venv/|terraform.tfstate|pom.xml|go.mod}',
      '/{name}/{.next/|android/app/|ios/Runner|docker-compose.yml|manage.py}']
    unless: '\d\.\d|^\.'
    examples:
      match: ['(D:\My Work\<<phoenix>>-api\target\classes)']
      ignore: ['/usr/src/app/pom.xml']
  - id: drawn-id
    kind: account
    description: A long word that is random in digits and letters of one case, under any key or none.
    recogniser: drawn-id
    examples:
      match: ['denied to folder <<b1g7hq3xk9m2p5vt8wz4>>']
      ignore: ['libx264encoder2025test', '/nix/store/{{lower:32}}-bash']
