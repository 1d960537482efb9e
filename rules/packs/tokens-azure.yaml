# Azure and Microsoft keys. Most carry a signature at a fixed place inside them.
version: 1
rules:
  - id: azure-client-secret
    kind: secret
    description: Microsoft Entra ID client secrets.
    in_source: true
    pattern: {regex: '[\w.~-]{3}[78]Q~(?:[\w.~-]{34}[\w~-]*|[\w.~-]{31})', keywords: ['7Q~', '8Q~'], entropy: 3, random: true, token: true}
    examples:
      match:
        - 'rejected <<{{alnum:3}}8Q~{{base64url:12}}.{{alnum:8}}~{{base64url:12}}>> as expired'
        - '{"got":"<<{{alnum:3}}7Q~{{base64url:31}}>>"}'
      ignore: ['xxx7Q~{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: azure-storage-key
    kind: secret
    description: Azure Storage account keys.
    in_source: true
    pattern: {regex: '[A-Za-z0-9+/]{76}\+ASt[A-Za-z0-9+/]{6,}', keywords: ['+ASt'], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<{{base64:76}}+ASt{{base64:5}}A==>> as expired']
      ignore: ['{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx+AStxxxxxA==']
  - id: azure-annotated-key
    kind: secret
    description: The key format shared by Azure DevOps, OpenAI, AI services and others.
    in_source: true
    pattern: {regex: '[A-Za-z0-9]{52}JQQJ9[A-Za-z0-9]{27,}', keywords: [JQQJ9], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<{{alnum:52}}JQQJ99BA{{alnum:16}}AZDO{{alnum:4}}>> as expired']
      ignore: ['{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxJQQJ99BAxxxxxxxxxxxxxxxxAZDOxxxx']
  - id: azure-cosmos-key
    kind: secret
    description: Azure Cosmos DB keys.
    in_source: true
    pattern: {regex: '[A-Za-z0-9+/]{76}ACDb[A-Za-z0-9+/]{5}[AQgw]\b', keywords: [ACDb], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<{{base64:76}}ACDb{{base64:5}}Q==>> as expired']
      ignore: ['{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxACDbxxxxxQ==']
  - id: azure-batch-key
    kind: secret
    description: Azure Batch and Machine Learning keys.
    in_source: true
    pattern: {regex: '[A-Za-z0-9+/]{76}\+A(?:Ba|MC)[A-Za-z0-9+/]{5}[AQgw]\b', keywords: ['+ABa', '+AMC'], entropy: 3, random: true, token: true}
    examples:
      match:
        - 'rejected <<{{base64:76}}+ABa{{base64:5}}g==>> as expired'
        - '{"got":"<<{{base64:76}}+AMC{{base64:5}}w==>>"}'
      ignore: ['{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx+ABaxxxxxg==']
  - id: azure-apim-key
    kind: secret
    description: Azure API Management keys.
    in_source: true
    pattern: {regex: '[A-Za-z0-9+/]{76}APIM[A-Za-z0-9+/]{5}[AQgw]\b', keywords: [APIM], entropy: 4.5, random: true, token: true}
    examples:
      match: ['rejected <<{{base64:76}}APIM{{base64:5}}w==>> as expired']
      ignore: ['{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxAPIMxxxxxw==']
  - id: azure-messaging-key
    kind: secret
    description: Azure Service Bus, Event Hubs, Relay and Event Grid keys.
    in_source: true
    pattern: {regex: '[A-Za-z0-9+/]{33}(?:\+A(?:Sb|Eh|Rm)|AZEG)[A-P][A-Za-z0-9+/]{5}\b', keywords: ['+ASb', '+AEh', '+ARm', AZEG], entropy: 3, random: true, token: true}
    examples:
      match:
        - 'rejected <<{{base64:33}}+ASbB{{base64:4}}A=>> as expired'
        - '{"got":"<<{{base64:33}}+AEhB{{base64:4}}A=>>"}'
        - 'retrying with <<{{base64:33}}+ARmB{{base64:4}}A=>>.'
        - 'rejected <<{{base64:33}}AZEGB{{base64:4}}A=>> as expired'
      ignore: ['{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx+ASbBxxxxA=']
  - id: azure-iot-key
    kind: secret
    description: Azure IoT Hub and device keys.
    in_source: true
    pattern: {regex: '[A-Za-z0-9+/]{33}AIoT[A-P][A-Za-z0-9+/]{5}\b', keywords: [AIoT], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<{{base64:33}}AIoTC{{base64:4}}A=>> as expired']
      ignore: ['{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxAIoTCxxxxA=']
  - id: azure-redis-key
    kind: secret
    description: Azure Cache for Redis keys.
    in_source: true
    pattern: {regex: '[A-Za-z0-9+/]{33}AzCa[A-P][A-Za-z0-9+/]{5}\b', keywords: [AzCa], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<{{base64:33}}AzCaD{{base64:4}}A=>> as expired']
      ignore: ['{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxAzCaDxxxxA=']
  - id: azure-registry-key
    kind: secret
    description: Azure Container Registry passwords.
    in_source: true
    pattern: {regex: '[A-Za-z0-9+/]{42}\+ACR[A-D][A-Za-z0-9+/]{5,}', keywords: ['+ACR'], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<{{base64:42}}+ACRA{{base64:5}}>> as expired']
      ignore: ['{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx+ACRAxxxxx']
  - id: azure-function-key
    kind: secret
    description: Azure Functions keys.
    in_source: true
    pattern: {regex: '[\w-]{44}AzFu[\w-]{5}[AQgw]\b', keywords: [AzFu], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<{{base64url:44}}AzFu{{base64url:5}}A==>> as expired']
      ignore: ['{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxAzFuxxxxxA==']
  - id: azure-search-key
    kind: secret
    description: Azure AI Search keys.
    in_source: true
    pattern: {regex: '[A-Za-z0-9]{42}AzSe[A-D][A-Za-z0-9]{5}\b', keywords: [AzSe], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<{{alnum:42}}AzSeB{{alnum:5}}>> as expired']
      ignore: ['{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxAzSeBxxxxx']
  - id: azure-refresh-token
    kind: secret
    description: Microsoft Entra ID refresh tokens and authorization codes.
    in_source: true
    pattern: {regex: '\b[01]\.A[\w-]{20,}\.[\w-]{200,}', keywords: ['0.A', '1.A'], entropy: 3, random: true, token: true}
    examples:
      match:
        - 'rejected <<0.AX{{base64url:50}}.AgABAAEAAA{{base64url:600}}>> as expired'
        - '{"got":"<<1.AX{{base64url:50}}.AgABAwEAAA{{base64url:600}}>>"}'
      ignore: ['0.AX{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx.AgABAAEAAAxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: azure-devops-token
    kind: secret
    description: Azure DevOps tokens of the older form, near the service's name. The newer form is an annotated key.
    in_source: true
    pattern:
      regex: '\b[a-z2-7]{52}\b'
      keywords: [dev.azure.com, visualstudio.com, devops, vsts, vss_, azp_, azdo]
      entropy: 3.5
    examples:
      match:
        - 'dev.azure.com refused <<abcdefghijklmnopqrstuvwxyz234567abcdefghijklmnopqrst>>' # logalias:allow
        - 'echo <<abcdefghijklmnopqrstuvwxyz234567abcdefghijklmnopqrst>> | az devops login' # logalias:allow
      ignore: ['sha256-abcdefghijklmnopqrstuvwxyz234567abcdefghijklmnopqrst', 'https://dev.azure.com/org/{{hex:52}}'] # logalias:allow
  - id: microsoft-account-token
    kind: secret
    description: Refresh tokens and authorization codes of personal Microsoft accounts.
    in_source: true
    pattern:
      regex: '\bM\.[CR]\d+_[A-Z0-9]{3}\.[\w!*$.-]{35,}[\w$]'
      keywords: ['_BAY.', '_BL2.', '_SN1.']
      entropy: 3
      random: true
      token: true
    examples:
      match: ['rejected <<M.C519_BAY.0.U.-{{alnum:60}}!{{alnum:60}}*{{alnum:60}}$$>> as expired']
      ignore: ['M.C519_BAY.0.U']
