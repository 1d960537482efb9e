# The attributes of OpenTelemetry's semantic conventions that the general rules don't know.
version: 1
rules:
  - id: telemetry-address
    kind: host
    description: An attribute that holds an address or, just as often, a host's name.
    grade: likely
    keys: [server.address, client.address, source.address, destination.address, network.peer.address,
      network.local.address]
    if: '^[A-Za-z][\w.-]*$'
    examples:
      match: ['"server.address": "<<quillfen>>"', 'client.address=<<tolvane>>-gateway-2']
      ignore: ['"server.address": "localhost"', 'server.address=/var/run/docker.sock']
  - id: telemetry-instance
    kind: name
    description: The id of a service's instance, which is often its pod's or host's name.
    keys: [service.instance.id]
    if: '^[A-Za-z][\w.-]*$'
    unless: '^[0-9a-fA-F-]+$'
    examples:
      match: ['"service.instance.id": "<<quillfen>>-7"']
      ignore: ['"service.instance.id": "3"']
  - id: trace-id
    kind: uuid
    description: The id of a trace, which is random and has to match its spans. One in 64 has the bits of a UUID.
    action: keep
    keys: ['*trace_id']
    if: '^[0-9a-f]{32}$'
    examples:
      match: ['trace_id=<<5c1f6e0a93b74d48a1c67e04b9d3f258>>']
      ignore: ['machine_id=5c1f6e0a93b74d48a1c67e04b9d3f258']
