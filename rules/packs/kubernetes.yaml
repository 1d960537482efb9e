# Kubernetes, Helm and Docker.
version: 1
rules:
  - id: kubernetes-field
    kind: name
    description: The value of a field or label that names a namespace, a pod, a workload or a release.
    grade: likely
    keys: ['*namespace', '*namespaces', ns, pod, '*pod_name', deployment, statefulset, daemonset, replicaset, cronjob, pvc, configmap, ingress,
      app, '*k8s_app', 'io/instance', 'io/part-of', release, '*release_name', '*service_account', '*service_account_name', '*secret_name',
      '*claim_name', '*generate_name', '*nodepool', '*nodegroup', container, service,
      '*container_name']
    if: '^[a-z0-9][a-z0-9._/-]*$'
    unless: '^[\d.-]+$|^v?\d+\.\d|^[0-9a-f]{12}$'
    examples:
      match: ['pod="<<payments>>/<<ledger>>-api-0"', 'Namespace:"<<phoenix>>"', 'namespace: <<phoenix>>']
      ignore: ['pod="kube-system/coredns-5d78c9869d-x2v9k"', 'namespace: default', 'namespace=Microsoft.Network']
  - id: kubernetes-path
    kind: name
    description: Names in API paths, in kubectl's arguments and in messages.
    grade: likely
    templates: ['/namespaces/{}', '/namespaces/{}/{letters}/{}',
      'namespaces/{*}/pods/{}', '{ |"|=|/v1|/api|registry|resources|/log|/kubelet|/core}/pods/{}',
      '{ |"}{pod|deployment|deploy|svc|service|secret|configmap|namespace|ingress}/{} ', '{.apps|.batch|.networking.k8s.io}/{} ',
      '{namespace|pod|pods|deployment|deployments.apps|secret|secrets|configmap|configmaps|services|namespaces|serviceaccount|container} "{}',
      'pod "{*}_{}(', 'system:serviceaccount:{}:{}', 'system:node:{host}', '--namespace {}', '{kubectl|helm} -n {}', '{kubectl|helm} {...} -n {}',
      'assigned {names} to {host}',
      '/var/log/pods/{}_{}_',
      '{object|Certificate|Ingress|Deployment|key}="{}/{}"', '{Service|Ingress|Secret} "{}/{}"',
      '{acquired|acquire leader} lease {}/{}', 'is not ready: {}/{}', 'failed container {} in pod {}_{}(',
      '{Created|Started|Stopping} container{|:} {}$', 'for volume "{}"', 'replica set {} {to|from}',
      'kubectl {logs|exec|exec -it|port-forward} {}',
      'kubectl {describe|get|delete|edit} {pod|deployment|secret|service|svc|node|ns|namespace} {}',
      'create secret {generic|tls|docker-registry} {}', '.{io|com|sh|dev}/{} {created|configured|unchanged|deleted}$',
      '/var/log/containers/{}_{}_', 'kubernetes.io/cluster/{}', 'k8s.io/cluster-autoscaler/{}"', '/ns/{}/sa/{}',
      '^{Container|Network|Volume} {|"}{}{|"} {Created|Creating|Started|Starting|Running|Stopped|Removed|Healthy|Recreated}$',
      '{Creating|Starting|Recreating} {} ... ', 'container name "/{}"', 'ObjectMeta:{{{} {} ']
    if: '^[a-z0-9][a-z0-9._/-]*$'
    unless: '^[0-9a-f]{12}$'
    examples:
      match:
        - 'GET /api/v1/namespaces/<<phoenix>>/pods/<<ledger>>-0/log'
        - 'deployment.apps/<<ledger>> created'
        - 'secrets "<<ledger>>-tls" not found'
        - 'User "system:serviceaccount:<<phoenix>>:<<ledger>>" cannot list'
      ignore: ['/api/v1/namespaces/kube-system/secrets/', 'namespace "default"']
  - id: kubernetes-pod
    kind: name
    description: The pod of a deployment, wherever it stands.
    grade: likely
    recogniser: pod
    examples:
      match: ['<<phoenix>>-api-7d4b9c8f6d-x2v9k   0/1   CrashLoopBackOff']
      ignore: ['coredns-5d78c9869d-x2v9k', 'phoenix-api-20240131-10203']
  - id: kubernetes-column
    kind: name
    description: The name columns of kubectl, helm and docker.
    grade: likely
    columns: [NAME, NAMES, NAMESPACE, CLAIM, POD, CLUSTER]
    if: '^[a-z0-9][a-z0-9._/-]*$'
    examples:
      match: ["NAMESPACE     NAME        READY\n<<phoenix>>       <<ledger>>-0    1/1\nkube-system   etcd        1/1"]
      ignore: ["NAME\nledger"]
  - id: pod-folder
    kind: name
    description: An uncommon name below any other folder called pods, which may also be that of CocoaPods.
    weak: true
    templates: ['/pods/{}']
    if: '^[a-z0-9][a-z0-9._-]*$'
    examples:
      match: ['wrote artifacts/pods/<<quillfen>>-0.log']
      ignore: ['ios/Pods/Headers']
  - id: kubernetes-object
    kind: name
    description: The name of an object.
    grade: likely
    paths: [metadata.name, ownerReferences.name, involvedObject.name, subjects.name, clusters.name, contexts.name, users.name]
    if: '^[a-z0-9][a-z0-9-]*$'
    examples:
      match: ["metadata:\n  name: <<payments>>\nspec:\n  ports:\n  - name: shop"]
      ignore: ["metadata:\n  name: kube-system"]
