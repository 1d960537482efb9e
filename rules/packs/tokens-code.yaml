# Tokens of code hosts, CI services and code scanners.
version: 1
rules:
  - id: github-token
    kind: secret
    description: GitHub personal, OAuth, app and refresh tokens.
    in_source: true
    pattern: {regex: '\bgh(?:s_\d+_[\w-]{10,}(?:\.[\w-]+)*|[pousr]_[A-Za-z0-9]{30,})', keywords: [ghp_, gho_, ghu_, ghs_, ghr_], entropy: 3, random: true, token: true}
    examples:
      match:
        - 'remote: using <<ghp_{{alnum:36}}>> for auth'
        - '{"got":"<<ghr_{{alnum:76}}>>"}'
        - 'retrying with <<ghs_{{digits:6}}_eyJ{{base64url:33}}.eyJ{{base64url:300}}.{{base64url:86}}>>.'
      ignore: ['remote: using ghp_{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx for auth']
  - id: github-fine-grained-token
    kind: secret
    description: GitHub fine-grained personal access tokens.
    in_source: true
    pattern: {regex: 'github_pat_[A-Za-z0-9]{20,}_\w{40,}', keywords: [github_pat_], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<github_pat_{{alnum:22}}_{{alnum:59}}>> as expired']
      ignore:
        - 'github_pat_{{digits:1}}xxxxxxxxxxxxxxxxxxxxx_xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx'
        - 'github_pat_for_the_nightly_release_workflow'
  - id: gitlab-token
    kind: secret
    description: GitLab personal, project and group access tokens.
    in_source: true
    pattern: {regex: 'glpat-[\w-]{20,}(?:\.[\w-]+)*', keywords: [glpat-], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<glpat-{{base64url:20}}>> as expired', '{"got":"<<glpat-{{base64url:40}}.01.{{lower:9}}>>"}']
      ignore:
        - 'glpat-{{digits:1}}xxxxxxxxxxxxxxxxxxx'
        - 'glpat-your-access-token-goes-here'
  - id: gitlab-job-token
    kind: secret
    description: GitLab CI job tokens.
    in_source: true
    pattern: {regex: 'glcbt-[\w-]{20,}(?:\.[\w-]+)*', keywords: [glcbt-], entropy: 3, random: true, token: true}
    examples:
      match:
        - 'rejected <<glcbt-{{hex:2}}_{{base64url:20}}>> as expired'
        - '{"got":"<<glcbt-eyJ{{base64url:60}}.eyJ{{base64url:200}}.{{base64url:300}}>>"}'
      ignore: ['glcbt-00_{{digits:1}}xxxxxxxxxxxxxxxxxxx']
  - id: gitlab-runner-token
    kind: secret
    description: GitLab runner authentication tokens.
    in_source: true
    pattern: {regex: 'gl(?:rt|rtr)-[\w-]{20,}(?:\.[\w-]+)*', keywords: [glrt-, glrtr-], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<glrt-{{base64url:20}}>> as expired', '{"got":"<<glrtr-{{base64url:20}}>>"}']
      ignore: ['glrt-{{digits:1}}xxxxxxxxxxxxxxxxxxx']
  - id: gitlab-runner-registration-token
    kind: secret
    description: GitLab runner registration tokens.
    in_source: true
    pattern: {regex: 'GR1348941[\w-]{20,}', keywords: [GR1348941], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<GR1348941{{base64url:20}}>> as expired']
      ignore: ['GR1348941{{digits:1}}xxxxxxxxxxxxxxxxxxx']
  - id: gitlab-deploy-token
    kind: secret
    description: GitLab deploy tokens.
    in_source: true
    pattern: {regex: 'gldt-[\w-]{20,}(?:\.[\w-]+)*', keywords: [gldt-], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<gldt-{{base64url:20}}>> as expired']
      ignore: ['gldt-{{digits:1}}xxxxxxxxxxxxxxxxxxx']
  - id: gitlab-trigger-token
    kind: secret
    description: GitLab pipeline trigger tokens.
    in_source: true
    pattern: {regex: 'glptt-[\w-]{20,}(?:\.[\w-]+)*', keywords: [glptt-], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<glptt-{{hex:40}}>> as expired']
      ignore: ['glptt-{{digits:1}}000000000000000000000000000000000000000']
  - id: gitlab-oauth-secret
    kind: secret
    description: GitLab OAuth application secrets.
    in_source: true
    pattern: {regex: 'gloas-[\w-]{20,}(?:\.[\w-]+)*', keywords: [gloas-], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<gloas-{{hex:64}}>> as expired']
      ignore: ['gloas-{{digits:1}}000000000000000000000000000000000000000000000000000000000000000']
  - id: gitlab-agent-token
    kind: secret
    description: Tokens of the GitLab agent for Kubernetes.
    in_source: true
    pattern: {regex: 'glagent-[\w-]{20,}(?:\.[\w-]+)*', keywords: [glagent-], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<glagent-{{base64url:50}}>> as expired']
      ignore: ['glagent-{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: gitlab-feature-token
    kind: secret
    description: GitLab feed, incoming mail, SCIM, feature flag and workspace tokens.
    in_source: true
    pattern: {regex: 'gl(?:ft|imt|soat|ffct|wt)-[\w-]{20,}(?:\.[\w-]+)*', keywords: [glft-, glimt-, glsoat-, glffct-, glwt-], entropy: 3, random: true, token: true}
    examples:
      match:
        - 'rejected <<glft-{{base64url:20}}>> as expired'
        - '{"got":"<<glimt-{{base64url:20}}>>"}'
        - 'retrying with <<glsoat-{{base64url:20}}>>.'
        - 'rejected <<glffct-{{base64url:20}}>> as expired'
        - '{"got":"<<glwt-{{base64url:20}}>>"}'
      ignore: ['glft-{{digits:1}}xxxxxxxxxxxxxxxxxxx']
  - id: atlassian-token
    kind: secret
    description: Atlassian API tokens and Bitbucket access tokens, with the checksum after their equals sign.
    in_source: true
    pattern: {regex: '\bAT[AC]TT3[\w+/-]{100,}(?:=[0-9A-Fa-f]{8})?', keywords: [ATATT3, ATCTT3], entropy: 3}
    examples:
      match:
        - 'rejected <<ATATT3xFfGF0{{base64url:171}}={{HEX:8}}>> as expired'
        - '{"got":"<<ATCTT3xFfGN0{{base64url:171}}={{HEX:8}}>>"}'
      ignore: ['ATATT3xFfGF0{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx=00000000']
  - id: bitbucket-app-password
    kind: secret
    description: Bitbucket Cloud app passwords.
    in_source: true
    pattern: {regex: '\bATBB[A-Za-z0-9]{28,}', keywords: [ATBB], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<ATBB{{alnum:24}}{{HEX:8}}>> as expired']
      ignore: ['ATBB{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxx00000000']
  - id: bitbucket-server-token
    kind: secret
    description: Bitbucket Data Center HTTP access tokens.
    in_source: true
    pattern: {regex: 'BBDC-[\w+/-]{40,}', keywords: [BBDC-], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<BBDC-{{base64:44}}>> as expired']
      ignore: ['BBDC-{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: circleci-token
    kind: secret
    description: CircleCI personal and project tokens.
    in_source: true
    pattern: {regex: 'CCIP(?:AT|RJ)_[A-Za-z0-9]{18,}_[A-Za-z0-9]{40,}', keywords: [CCIPAT_, CCIPRJ_], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<CCIPAT_{{alnum:22}}_{{hex:40}}>> as expired', '{"got":"<<CCIPRJ_{{alnum:21}}_{{hex:40}}>>"}']
      ignore: ['CCIPRJ_{{digits:1}}xxxxxxxxxxxxxxxxxxxx_0000000000000000000000000000000000000000']
  - id: buildkite-token
    kind: secret
    description: Buildkite API, agent, job, registry and portal tokens.
    in_source: true
    pattern: {regex: '\bbk(?:ua|a[ajr]|ct|pt|pat|ps)_[\w.-]{39,}[\w-]', keywords: [bkua_, bkaa_, bkaj_, bkar_, bkct_, bkpt_, bkpat_, bkps_], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<bkua_{{hex:40}}>> as expired', '{"got":"<<bkct_{{alnum:8}}.{{alnum:64}}>>"}']
      ignore: ['bkua_{{digits:1}}000000000000000000000000000000000000000']
  - id: sonar-token
    kind: secret
    description: SonarQube user, project, global analysis and organization tokens.
    in_source: true
    pattern: {regex: '\bsq(?:[upa]_[0-9a-f]{40,}|co_[A-Za-z0-9]{50,})', keywords: [squ_, sqp_, sqa_, sqco_], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<squ_{{hex:40}}>> as expired', '{"got":"<<sqco_{{alnum:59}}>>"}']
      ignore: ['squ_{{digits:1}}000000000000000000000000000000000000000']
  - id: snyk-token
    kind: secret
    description: Snyk personal and service account tokens.
    in_source: true
    pattern: {regex: 'snyk_[us]at\.[A-Za-z0-9]{8}\.[\w-]{20,}\.[\w-]+', keywords: [snyk_uat., snyk_sat.], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<snyk_uat.{{hex:8}}.eyJ{{base64url:150}}.{{base64url:86}}>> as expired']
      ignore: ['snyk_uat.{{digits:1}}0000000.eyJxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx.xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: sourcegraph-token
    kind: secret
    description: Sourcegraph access tokens.
    in_source: true
    pattern: {regex: '\bsgp_(?:[A-Za-z0-9]{5,16}_)?[0-9a-f]{40,}', keywords: [sgp_], entropy: 3, token: true}
    examples:
      match:
        - 'rejected <<sgp_{{hex:16}}_{{hex:40}}>> as expired'
        - '{"got":"<<sgp_local_{{hex:40}}>>"}'
        - 'retrying with <<sgp_{{hex:40}}>>.'
      ignore: ['sgp_{{digits:1}}000000000000000000000000000000000000000']
  - id: postman-key
    kind: secret
    description: Postman API keys and collection access keys.
    in_source: true
    pattern: {regex: 'PMA(?:K-[0-9a-f]{24}-[0-9a-f]{34,}|T-[A-Z0-9]{26,})', keywords: [PMAK-, PMAT-], entropy: 3, token: true}
    examples:
      match: ['rejected <<PMAK-{{hex:24}}-{{hex:34}}>> as expired', '{"got":"<<PMAT-{{upper:26}}>>"}']
      ignore: ['PMAT-{{digits:1}}XXXXXXXXXXXXXXXXXXXXXXXXX']
  - id: readme-key
    kind: secret
    description: ReadMe API keys.
    in_source: true
    pattern: {regex: '\brdme_[a-z0-9]{70,}', keywords: [rdme_], entropy: 3, token: true}
    examples:
      match: ['rejected <<rdme_{{lower:70}}>> as expired']
      ignore: ['rdme_{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: github-raw-token
    kind: secret
    description: The tokens in links to raw files of private GitHub repositories.
    in_source: true
    pattern: {regex: '\bGHSAT0AAAAA[A-Z0-9]{25,}', keywords: [GHSAT0], entropy: 3, token: true}
    examples:
      match: ['rejected <<GHSAT0AAAAAA{{base32:30}}>> as expired']
      ignore: ['GHSAT0AAAAAA']
  - id: sourcegraph-gateway-key
    kind: secret
    description: Keys of Sourcegraph Cody Gateway.
    in_source: true
    pattern: {regex: '\bs(?:lk|gd)_[0-9a-f]{64,}', keywords: [slk_, sgd_], entropy: 3, token: true}
    examples:
      match: ['rejected <<slk_{{hex:64}}>> as expired']
      ignore: ['slk_{{hex:8}}']
  - id: chromatic-token
    kind: secret
    description: Chromatic project tokens.
    in_source: true
    pattern: {regex: '\bchpt_[0-9a-f]{15,}', keywords: [chpt_], entropy: 2.5, token: true}
    examples:
      match: ['npx chromatic -t <<chpt_{{hex:15}}>>']
      ignore: ['chpt_{{digits:4}}']
  - id: wakatime-key
    kind: secret
    description: WakaTime API keys.
    in_source: true
    pattern: {regex: '\bwaka_[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}', keywords: [waka_], entropy: 3, token: true}
    examples:
      match: ['rejected <<waka_{{uuid}}>> as expired']
      ignore: ['waka_{{hex:8}}']
  - id: endor-labs-key
    kind: secret
    description: Endor Labs API keys and secrets.
    in_source: true
    pattern: {regex: '\bendr\+[\w-]{16,}', keywords: ['endr+'], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<endr+{{alnum:16}}>> as expired']
      ignore: ['endr+{{alnum:4}}']
