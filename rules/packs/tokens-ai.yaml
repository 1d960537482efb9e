# Keys of model providers and the tools around them.
version: 1
rules:
  - id: openai-key
    kind: secret
    description: OpenAI project, service account, admin and user keys.
    in_source: true
    pattern: {regex: '\bsk-(?:(?:proj|svcacct|admin|None)-[\w-]{40,}|[\w-]{20,}T3BlbkFJ[\w-]{20,})', keywords: [sk-proj-, sk-svcacct-, sk-admin-, sk-None-, T3BlbkFJ], entropy: 3, random: true, token: true}
    examples:
      match:
        - 'rejected <<sk-proj-{{base64url:74}}T3BlbkFJ{{base64url:74}}>> as expired'
        - '{"got":"<<sk-{{alnum:20}}T3BlbkFJ{{alnum:20}}>>"}'
        - 'retrying with <<sk-svcacct-{{base64url:156}}>>.'
      ignore: ['sk-{{digits:1}}xxxxxxxxxxxxxxxxxxxT3BlbkFJxxxxxxxxxxxxxxxxxxxx']
  - id: openai-style-key
    kind: secret
    description: Keys of DeepSeek, Moonshot, Qwen, Stability and others that are sk- and 32 or more letters and digits.
    in_source: true
    pattern: {regex: '\bsk-[A-Za-z0-9]{32,}', keywords: [sk-], entropy: 2.5, random: true, token: true}
    examples:
      match: ['rejected <<sk-{{hex:32}}>> as expired', '{"got":"<<sk-{{alnum:48}}>>"}']
      ignore: ['sk-{{digits:1}}0000000000000000000000000000000', 'task-{{hex:32}}', 'sk-ecdsa-sha2-nistp256']
  - id: anthropic-key
    kind: secret
    description: Anthropic API, admin, OAuth and session keys.
    in_source: true
    pattern: {regex: 'sk-ant-[a-z]{2,8}\d\d-[\w-]{32,}', keywords: [sk-ant-], entropy: 3, random: true, token: true}
    examples:
      match:
        - 'rejected <<sk-ant-api03-{{base64url:93}}AA>> as expired'
        - '{"got":"<<sk-ant-oat01-{{base64url:95}}>>"}'
        - 'retrying with <<sk-ant-admin01-{{base64url:95}}>>.'
      ignore: ['sk-ant-api03-{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxAA']
  - id: huggingface-token
    kind: secret
    description: Hugging Face user and organization tokens.
    in_source: true
    pattern: {regex: '\b(?:hf|api_org)_[A-Za-z0-9]{34,}', keywords: [hf_, api_org_], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<hf_{{letters:34}}>> as expired', '{"got":"<<api_org_{{letters:34}}>>"}']
      ignore:
        - 'hf_{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx'
        - 'hf_hub_download_to_local_directory_with_retry'
        - 'hf_requiredCharacteristicsOfTheTokenizerModel'
  - id: openrouter-key
    kind: secret
    description: OpenRouter API keys.
    in_source: true
    pattern: {regex: 'sk-or-v1-[0-9a-f]{64,}', keywords: [sk-or-v1-], entropy: 3, token: true}
    examples:
      match: ['rejected <<sk-or-v1-{{hex:64}}>> as expired']
      ignore: ['sk-or-v1-{{digits:1}}000000000000000000000000000000000000000000000000000000000000000']
  - id: groq-key
    kind: secret
    description: Groq API keys.
    in_source: true
    pattern: {regex: '\bgsk_[A-Za-z0-9]{48,}', keywords: [gsk_], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<gsk_{{alnum:52}}>> as expired']
      ignore: ['gsk_{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: xai-key
    kind: secret
    description: xAI API keys.
    in_source: true
    pattern: {regex: '\bxai-(?:token-)?[A-Za-z0-9]{70,}', keywords: [xai-], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<xai-{{alnum:80}}>> as expired']
      ignore: ['xai-{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: perplexity-key
    kind: secret
    description: Perplexity API keys.
    in_source: true
    pattern: {regex: '\bpplx-[A-Za-z0-9]{40,}', keywords: [pplx-], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<pplx-{{alnum:48}}>> as expired']
      ignore: ['pplx-{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: replicate-token
    kind: secret
    description: Replicate API tokens.
    in_source: true
    pattern: {regex: '\br8_[A-Za-z0-9]{37,}', keywords: [r8_], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<r8_{{alnum:37}}>> as expired']
      ignore: ['r8_{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: together-key
    kind: secret
    description: Together AI API keys.
    in_source: true
    pattern: {regex: 'tgp_v1_[\w-]{40,}', keywords: [tgp_v1_], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<tgp_v1_{{base64url:43}}>> as expired']
      ignore: ['tgp_v1_{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: cerebras-key
    kind: secret
    description: Cerebras API keys.
    in_source: true
    pattern: {regex: '\bcsk-[a-z0-9]{48,}', keywords: [csk-], entropy: 3, token: true}
    examples:
      match: ['rejected <<csk-{{lower:48}}>> as expired']
      ignore: ['csk-{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: nvidia-key
    kind: secret
    description: NVIDIA NGC and API catalog keys.
    in_source: true
    pattern: {regex: '\bnvapi-[\w-]{60,}', keywords: [nvapi-], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<nvapi-{{base64url:64}}>> as expired']
      ignore: ['nvapi-{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: elevenlabs-key
    kind: secret
    description: ElevenLabs API keys.
    in_source: true
    pattern: {regex: '\bsk_[0-9a-f]{48,}', keywords: [sk_], entropy: 3, token: true}
    examples:
      match: ['rejected <<sk_{{hex:48}}>> as expired']
      ignore: ['sk_{{digits:1}}00000000000000000000000000000000000000000000000', 'task_{{hex:48}}']
  - id: langsmith-key
    kind: secret
    description: LangSmith personal and service keys.
    in_source: true
    pattern: {regex: 'lsv2_(?:pt|sk)_[0-9a-f]{32}_[0-9a-f]{10,}', keywords: [lsv2_], entropy: 3, token: true}
    examples:
      match: ['rejected <<lsv2_pt_{{hex:32}}_{{hex:10}}>> as expired']
      ignore: ['lsv2_pt_{{digits:1}}0000000000000000000000000000000_0000000000']
  - id: langfuse-key
    kind: secret
    description: Langfuse secret keys.
    in_source: true
    pattern: {regex: '\bsk-lf-[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}', keywords: [sk-lf-], entropy: 3, token: true}
    examples:
      match: ['rejected <<sk-lf-{{uuid}}>> as expired']
      ignore: ['sk-lf-{{digits:1}}0000000-0000-0000-0000-000000000000']
  - id: wandb-key
    kind: secret
    description: Weights & Biases API keys.
    in_source: true
    pattern: {regex: 'wandb_v1_\w{70,}', keywords: [wandb_v1_], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<wandb_v1_{{alnum:27}}_{{alnum:49}}>> as expired']
      ignore: ['wandb_v1_{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxx_xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: pinecone-key
    kind: secret
    description: Pinecone API keys.
    in_source: true
    pattern: {regex: '\bpcsk_[A-Za-z0-9]{4,8}_[A-Za-z0-9]{50,}', keywords: [pcsk_], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<pcsk_{{alnum:6}}_{{alnum:63}}>> as expired']
      ignore: ['pcsk_xxxxxx_{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: tavily-key
    kind: secret
    description: Tavily API keys.
    in_source: true
    pattern: {regex: '\btvly-(?:[A-Za-z0-9]{3,8}-)*[A-Za-z0-9]{30}[\w-]*', keywords: [tvly-], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<tvly-{{alnum:32}}>> as expired', '{"got":"<<tvly-dev-{{alnum:32}}>>"}']
      ignore: ['tvly-{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: jina-key
    kind: secret
    description: Jina AI API keys.
    in_source: true
    pattern: {regex: '\bjina_[0-9a-f]{32}[\w-]{20,}', keywords: [jina_], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<jina_{{hex:32}}{{base64url:28}}>> as expired']
      ignore: ['jina_{{digits:1}}0000000000000000000000000000000xxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: llama-cloud-key
    kind: secret
    description: LlamaCloud API keys.
    in_source: true
    pattern: {regex: '\bllx-[\w-]{44,}', keywords: [llx-], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<llx-{{alnum:48}}>> as expired']
      ignore: ['llx-{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: runpod-key
    kind: secret
    description: Runpod API keys.
    in_source: true
    pattern: {regex: '\brpa_[A-Za-z0-9]{44,}', keywords: [rpa_], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<rpa_{{upper:40}}{{lower:6}}>> as expired']
      ignore: ['rpa_{{digits:1}}XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXxxxxxx']
  - id: e2b-key
    kind: secret
    description: E2B API keys and access tokens.
    in_source: true
    pattern: {regex: '\b(?:sk_)?e2b_[0-9a-f]{40,}', keywords: [e2b_], entropy: 3, token: true}
    examples:
      match: ['rejected <<e2b_{{hex:40}}>> as expired', '{"got":"<<sk_e2b_{{hex:40}}>>"}']
      ignore: ['e2b_{{digits:1}}000000000000000000000000000000000000000']
  - id: apify-token
    kind: secret
    description: Apify API tokens and proxy passwords.
    in_source: true
    pattern: {regex: 'apify_(?:api|proxy)_[A-Za-z0-9]{32,}', keywords: [apify_], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<apify_api_{{alnum:36}}>> as expired']
      ignore: ['apify_api_{{digits:1}}xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx']
  - id: fireworks-key
    kind: secret
    description: Fireworks AI API keys.
    in_source: true
    pattern: {regex: '\bfw_[A-Za-z0-9]{22,24}\b', keywords: [fw_], entropy: 3.6, random: true, token: true}
    examples:
      match: ['rejected <<fw_{{alnum:24}}>> as expired']
      ignore: ['fw_version_{{hex:12}}']
  - id: firecrawl-key
    kind: secret
    description: Firecrawl API keys.
    in_source: true
    pattern: {regex: '(?:^|[^\w./-])(fc-[0-9a-f]{12}4[0-9a-f]{19})\b', keywords: [fc-], entropy: 3, token: true}
    examples:
      match: ['rejected <<fc-{{hex:12}}4{{hex:19}}>> as expired']
      ignore: ['pci-fc-{{hex:12}}4{{hex:19}}']
  - id: voyage-key
    kind: secret
    description: Voyage AI API keys.
    in_source: true
    pattern: {regex: '(?:^|[^\w./-])(pa-[\w-]{43})(?:[^\w-]|$)', keywords: [pa-], entropy: 4.2, random: true, token: true}
    if: '[A-Z]'
    examples:
      match: ['rejected <<pa-{{base64url:43}}>> as expired']
      ignore: ['hpa-{{base64url:43}}']
  - id: kimi-key
    kind: secret
    description: Kimi Code API keys.
    in_source: true
    pattern: {regex: '\bsk-kimi-[A-Za-z0-9]{40,}', keywords: [sk-kimi-], entropy: 3, random: true, token: true}
    examples:
      match: ['rejected <<sk-kimi-{{alnum:64}}>> as expired']
      ignore: ['sk-kimi-{{alnum:8}}']
  - id: litellm-key
    kind: secret
    description: Virtual keys of a LiteLLM proxy.
    in_source: true
    pattern: {regex: '(?:^|[^\w./-])(sk-[\w-]{21}[AQgw])(?:[^\w-]|$)', keywords: [sk-], entropy: 3.5, random: true, token: true}
    if: '[A-Z]'
    examples:
      match: ['rejected <<sk-{{base64url:21}}Q>> as expired']
      ignore: ['disk-{{base64url:21}}Q', 'sk-{{lower:21}}w']
  - id: context7-key
    kind: secret
    description: Context7 API keys.
    in_source: true
    pattern: {regex: 'ctx7sk-[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}', keywords: [ctx7sk-], entropy: 3, token: true}
    examples:
      match: ['rejected <<ctx7sk-{{uuid}}>> as expired']
      ignore: ['ctx7sk-{{hex:8}}']
