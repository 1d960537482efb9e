receivers:
  otlp:
    protocols:
      http:
        endpoint: localhost:4318
processors:
  logalias:
    key_file: team.key
    rules: [names.yaml]
exporters:
  otlp_http:
    endpoint: ${env:BACKEND_URL}
service:
  pipelines:
    logs:
      receivers: [otlp]
      processors: [logalias]
      exporters: [otlp_http]
    traces:
      receivers: [otlp]
      processors: [logalias]
      exporters: [otlp_http]
