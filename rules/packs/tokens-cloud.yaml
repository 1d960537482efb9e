# Credentials of the large clouds.
version: 1
rules:
  - id: aws-access-key-id
    kind: secret
    description: AWS access key ids, long-term and temporary.
    in_source: true
    pattern: {regex: '(?:\b|_)((?:AKIA|ASIA|ABIA|ACCA|A3T[A-Z0-9])[A-Z0-9]{16})(?:\b|_)', keywords: [AKIA, ASIA, ABIA, ACCA, A3T], entropy: 2.2, token: true}
    unless: 'EXAMPLE'
    examples:
      match:
        - 'rejected <<AKIA{{base32:16}}>> as expired'
        - 'GET /?X-Amz-Credential=<<ASIA{{base32:16}}>>/20240102/us-east-1/s3/aws4_request'
      ignore: ['AKIA{{digits:1}}XXXXXXXXXXXXXXX', 'AKIA{{base32:9}}EXAMPLE', 'region ASIAPACIFICSOUTHEASTREGION']
  - id: aws-secret-after-key-id
    kind: secret
    description: An AWS secret access key right after its key id, as in the CSV file of the console.
    in_source: true
    pattern: {regex: '\bA[KS]IA[A-Z0-9]{16}[\s,:"'']{1,4}([A-Za-z0-9+/]{40})(?:[^A-Za-z0-9+/]|$)', keywords: [AKIA, ASIA], entropy: 3, random: true}
    unless: 'EXAMPLE|^[0-9a-f]+$'
    examples:
      match: ['AKIA{{base32:9}}EXAMPLE,<<{{base64:40}}>>']
      ignore:
        - 'AKIA{{digits:1}}XXXXXXXXEXAMPLE,xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx'
        - 'AKIA{{base32:9}}EXAMPLE {{hex:40}}'
  - id: aws-session-token
    kind: secret
    description: AWS STS session tokens.
    in_source: true
    pattern: {regex: '\b[A-Z][A-Za-z]o(?:Jb3JpZ2luX2|GZXIvYXdz|DYXdz)[A-Za-z0-9+/]{60,}', keywords: [oJb3JpZ2luX2, oGZXIvYXdz, oDYXdz], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<IQoJb3JpZ2luX2Vj{{base64:400}}>> as expired', '{"got":"<<FwoGZXIvYXdz{{base64:270}}==>>"}']
      ignore: ['FwoGZXIvYXdz{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx==']
  - id: aws-eks-token
    kind: secret
    description: Bearer tokens for EKS clusters.
    in_source: true
    pattern: {regex: 'k8s-aws-v1\.[\w-]{40,}', keywords: [k8s-aws-v1.], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<k8s-aws-v1.{{base64url:400}}>> as expired']
      ignore: ['k8s-aws-v1.{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: aws-ecr-password
    kind: secret
    description: Passwords from aws ecr get-login-password, bare or as a base64 authorization token.
    in_source: true
    pattern: {regex: '\b(?:eyJwYXlsb2FkIjoi|QVdTOmV5SndZWGxzYjJGa0lqb2)[A-Za-z0-9+/]{200,}', keywords: [eyJwYXlsb2FkIjoi, QVdTOmV5SndZWGxz], entropy: 3, token: true}
    examples:
      match:
        - 'rejected <<eyJwYXlsb2FkIjoi{{base64:900}}>> as expired'
        - '{"got":"<<QVdTOmV5SndZWGxzYjJGa0lqb2{{base64:900}}>>"}'
      ignore: ['eyJwYXlsb2FkIjoi{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: aws-bedrock-key
    kind: secret
    description: Amazon Bedrock API keys, long-term and short-term.
    in_source: true
    pattern: {regex: '\b(?:ABSK|bedrock-api-key-)[A-Za-z0-9+/]{80,}', keywords: [ABSK, bedrock-api-key-], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<ABSK{{base64:128}}>> as expired', '{"got":"<<bedrock-api-key-{{base64:500}}>>"}']
      ignore: ['ABSK{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: aws-appsync-key
    kind: secret
    description: AWS AppSync API keys.
    in_source: true
    pattern: {regex: '\bda2-[a-z0-9]{26}\b', keywords: [da2-], entropy: 3, token: true}
    examples:
      match: ['rejected <<da2-{{lower:26}}>> as expired']
      ignore: ['da2-{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: amazon-mws-token
    kind: secret
    description: Amazon Marketplace Web Service tokens.
    in_source: true
    pattern: {regex: 'amzn\.mws\.[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}', keywords: [amzn.mws.], entropy: 3, token: true}
    examples:
      match: ['rejected <<amzn.mws.{{uuid}}>> as expired']
      ignore: ['amzn.mws.{{digits:1}}0000000-0000-0000-0000-000000000000']
  - id: amazon-oauth-secret
    kind: secret
    description: Login with Amazon client secrets.
    in_source: true
    pattern: {regex: 'amzn1\.oa2-cs\.v1\.[A-Za-z0-9]{40,}', keywords: [amzn1.oa2-cs.], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<amzn1.oa2-cs.v1.{{hex:64}}>> as expired']
      ignore: ['amzn1.oa2-cs.v1.{{digits:1}}000000000000000000000000000000000000000000000000000000000000000']
  - id: google-api-key
    kind: secret
    description: Google Cloud, Maps, Firebase and Gemini API keys.
    in_source: true
    pattern: {regex: '\bAIza[\w-]{35,}', keywords: [AIza], entropy: 3, random: true, token: true}
    examples:
      match:
        - 'rejected <<AIza{{base64url:35}}>> as expired'
        - 'GET /maps/api/js?v=3&k=<<AIza{{base64url:35}}>>&libraries=places'
      ignore: ['AIza{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: google-auth-key
    kind: secret
    description: Gemini and Vertex AI keys that are bound to a service account.
    in_source: true
    pattern: {regex: '\bAQ\.A[\w-]{40,}', keywords: [AQ.A], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<AQ.Ab8{{base64url:47}}>> as expired']
      ignore: ['AQ.Ab8{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: google-access-token
    kind: secret
    description: Google OAuth access tokens.
    in_source: true
    pattern: {regex: '\bya29\.(?:\w{1,2}\.)?[\w-]{20,}(?:\.[\w-]+)*', keywords: [ya29.], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<ya29.a0{{base64url:160}}>> as expired', '{"got":"<<ya29.c.{{base64url:300}}>>"}']
      ignore: ['ya29.a0{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: google-refresh-token
    kind: secret
    description: Google OAuth refresh tokens.
    in_source: true
    pattern: {regex: '\b1//0[\w-]{40,}', keywords: ['1//0'], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<1//0{{base64url:99}}>> as expired']
      ignore: ['1//0{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: google-authorization-code
    kind: secret
    description: Google OAuth authorization codes.
    in_source: true
    pattern: {regex: '\b4/[01]A[\w-]{55,}', keywords: ['4/0A', '4/1A'], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<4/0A{{base64url:69}}>> as expired']
      ignore: ['4/0A{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: google-client-secret
    kind: secret
    description: Google OAuth client secrets.
    in_source: true
    pattern: {regex: 'GOCSPX-[\w-]{24,}', keywords: [GOCSPX-], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<GOCSPX-{{base64url:28}}>> as expired']
      ignore: ['GOCSPX-{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: google-hmac-key-id
    kind: secret
    description: Access ids of Cloud Storage HMAC keys.
    in_source: true
    pattern: {regex: '\bGOOG(?:1[A-Z0-9]{50,}|[A-Z2-7]{20}\b)', keywords: [GOOG], entropy: 2.5, token: true}
    unless: '^GOOGLE[A-Z]+$'
    examples:
      match: ['rejected <<GOOG1E{{base32:55}}>> as expired', '{"got":"<<GOOG{{base32:20}}>>"}']
      ignore: ['GOOG{{digits:1}}XXXXXXXXXXXXXXXXXXX', 'GOOGLECLOUDPROJECTNUMBER']
  - id: firebase-messaging-token
    kind: secret
    description: Firebase Cloud Messaging server keys and device tokens.
    in_source: true
    pattern: {regex: '[\w-]{11,}:APA91[\w-]{100,}', keywords: [':APA91'], entropy: 3, random: true, token: true}
    examples:
      match:
        - 'rejected <<AAAA{{base64url:7}}:APA91b{{base64url:134}}>> as expired'
        - '{"got":"<<{{base64url:22}}:APA91b{{base64url:134}}>>"}'
      ignore: ['AAAAxxxxxxx:APA91b{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: alibaba-access-key-id
    kind: secret
    description: Alibaba Cloud access key ids.
    in_source: true
    pattern: {regex: '\bLTAI[A-Za-z0-9]{12,26}\b', keywords: [LTAI], entropy: 2.5, random: true, token: true}
    examples:
      match: ['rejected <<LTAI5t{{alnum:18}}>> as expired', '{"got":"<<LTAI{{alnum:12}}>>"}']
      ignore: ['LTAI{{digits:1}}xxxxxxxxxxx']
  - id: tencent-secret-id
    kind: secret
    description: Tencent Cloud secret ids.
    in_source: true
    pattern: {regex: '\b[AI]KID[A-Za-z0-9]{32}[\w-]*', keywords: [AKID, IKID], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<AKID{{alnum:32}}>> as expired']
      ignore: ['AKID{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: volcengine-access-key-id
    kind: secret
    description: Volcengine access key ids.
    in_source: true
    pattern: {regex: '\bAKLT[\w-]{40,}', keywords: [AKLT], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<AKLT{{alnum:43}}>> as expired']
      ignore: ['AKLT{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: yandex-iam-token
    kind: secret
    description: Yandex Cloud IAM tokens.
    in_source: true
    pattern: {regex: '\bt1\.9[\w-]{20,}={0,2}\.[\w-]{86,}={0,2}', keywords: [t1.9], entropy: 3, random: true}
    examples:
      match:
        - 'rejected <<t1.9{{base64url:130}}.{{base64url:86}}>> as expired'
        - '{"got":"<<t1.9{{base64url:74}}=.{{base64url:86}}==>>"}'
      ignore: ['t1.9{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx=.xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx==']
  - id: yandex-api-key
    kind: secret
    description: Yandex Cloud API keys.
    in_source: true
    pattern: {regex: '\b(AQVN[\w-]{35,38})(?:[^\w-]|$)', keywords: [AQVN], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<AQVN{{base64url:36}}>> as expired']
      ignore: ['AQVN{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: yandex-oauth-token
    kind: secret
    description: Yandex OAuth tokens.
    in_source: true
    pattern: {regex: '\by[0-3]_[A_][\w-]{50,}', keywords: [y0_, y1_, y2_, y3_], entropy: 3, random: true, token: true}
    if: '[A-Z]'
    examples:
      match: ['rejected <<y0_AgAAAA{{base64url:49}}>> as expired', '{"got":"<<y0__{{base64url:57}}>>"}']
      ignore: ['y0_AgAAAA{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: scaleway-access-key
    kind: secret
    description: Scaleway access keys.
    in_source: true
    pattern: {regex: '\bSCW[A-Z0-9]{17}\b', keywords: [SCW], entropy: 2.5, token: true}
    examples:
      match: ['rejected <<SCW{{upper:17}}>> as expired']
      ignore: ['SCW{{digits:1}}XXXXXXXXXXXXXXXX']
  - id: aws-sso-token
    kind: secret
    description: Access and refresh tokens of AWS IAM Identity Center.
    in_source: true
    pattern:
      regex: '\bao[ar]AAAAA[\w-]{60,}(?::[\w+/-]{60,})?'
      keywords: [aoaAAAAA, aorAAAAA]
      entropy: 3
      random: true
      token: true
    examples:
      match: ['rejected <<aoaAAAAA{{base64url:90}}:{{base64:130}}>> as expired']
      ignore: ['aoaAAAAA{{alnum:10}}']
  - id: amazon-login-token
    kind: secret
    description: Access and refresh tokens of Login with Amazon and the Selling Partner API.
    in_source: true
    pattern: {regex: '\bAt[zn][ar](?:\||%7C)([\w-]{100,})', keywords: [Atza, Atzr, Atna, Atnr], entropy: 3}
    examples:
      match: ['Atzr|<<IwEB{{base64url:300}}>>']
      ignore: ['Atzr|IwEB']
  - id: firebase-refresh-token
    kind: secret
    description: Refresh tokens of Firebase Authentication.
    in_source: true
    pattern: {regex: '\bAMf-vB[\w-]{100,}', keywords: [AMf-vB], entropy: 3, token: true}
    examples:
      match: ['rejected <<AMf-vB{{base64url:200}}>> as expired']
      ignore: ['AMf-vB{{alnum:10}}']
  - id: alibaba-session-token
    kind: secret
    description: Alibaba Cloud STS security tokens.
    in_source: true
    pattern:
      regex: '\bCAIS[A-Za-z0-9+/]{2,4}1q6Ft5B2yfSjIr[A-Za-z0-9+/]{100,}'
      keywords: [q6Ft5B2yfSjIr]
      entropy: 3
      token: true
    examples:
      match: ['rejected <<CAIS8gF1q6Ft5B2yfSjIr{{base64:400}}>> as expired']
      ignore: ['CAIS{{base64:400}}']
  - id: yandex-static-key
    kind: secret
    description: Ids and secrets of Yandex Cloud static access keys.
    in_source: true
    pattern:
      regex: '(?:^|[^\w+/-])(YCAJE[\w-]{20}|YC[M-P][\w-]{37})(?:[^\w+/-]|$)'
      keywords: [YCAJE, YCM, YCN, YCO, YCP]
      entropy: 3.5
      random: true
      token: true
    examples:
      match: ['rejected <<YCAJE{{base64url:20}}>> as expired', 'rejected <<YCM{{base64url:37}}>> as expired']
      ignore: ['YCM{{base64url:60}}']
  - id: yandex-service-key
    kind: secret
    description: Keys of Yandex Translate, Dictionary and Predictor.
    in_source: true
    pattern:
      regex: '\b(?:trnsl|dict|pdct)\.1\.1\.\d{8}T\d{6}Z\.[0-9a-f]{16}\.[0-9a-f]{40}'
      keywords: [trnsl.1., dict.1., pdct.1.]
      entropy: 3
      token: true
    examples:
      match: ['rejected <<trnsl.1.1.20200101T101010Z.{{hex:16}}.{{hex:40}}>> as expired']
      ignore: ['trnsl.1.1.20200101T101010Z']
  - id: yandex-legacy-oauth-token
    kind: secret
    description: Yandex OAuth tokens from before 2022.
    in_source: true
    pattern:
      regex: '(?:^|[^\w+/-])(A[Qg]AAAA[\w-]{6}A[\w-]{26})(?:[^\w+/-]|$)'
      keywords: [AQAAAA, AgAAAA]
      entropy: 3.7
      random: true
      token: true
    examples:
      match: ['rejected <<AgAAAA{{alnum:6}}A{{base64url:26}}>> as expired']
      ignore: ['AgAAAA{{base64url:60}}']
