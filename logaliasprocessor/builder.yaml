# The smallest Collector with the processor. In this directory: builder --config builder.yaml
dist:
  name: otelcol
  output_path: dist
receivers:
  - gomod: go.opentelemetry.io/collector/receiver/otlpreceiver v0.166.0
processors:
  - gomod: github.com/logalias/logalias/logaliasprocessor v0.0.0
    path: .
exporters:
  - gomod: go.opentelemetry.io/collector/exporter/otlphttpexporter v0.166.0
providers:
  - gomod: go.opentelemetry.io/collector/confmap/provider/envprovider v1.72.0
  - gomod: go.opentelemetry.io/collector/confmap/provider/fileprovider v1.72.0
# From the output directory.
replaces:
  - github.com/logalias/logalias => ../..
