version: 1
rules:
  - id: request-id
    description: The id of a request or a trace stays, since a vendor needs it to look a failure up.
    action: keep
    keys: ['*request_id', '*req_id', '*trace_id', '*span_id', '*correlation_id', '*activity_id', '*tracking_id',
           '*debug_id', traceparent, '*cloud_trace_context', x-amz-id-2, x-amz-cf-id, x-guploader-uploadid, x-azure-ref,
           cf-ray]
    # The same in a sentence, OpenStack's req-UUID, and the host id that S3's support asks for.
    pattern:
      regex: '(?i)(?:\b(?:request|trace|span|correlation|activity|tracking|ray) ?id\b(?: is)?[\s:=''"(\[]{1,4}|\breq-)([a-z0-9][a-z0-9+/=_-]{7,199})|\bhost ?id: ([a-z0-9+/]{40,}=)'
      keywords: [request id, requestid, trace id, traceid, span id, correlation id, correlationid, activity id,
                 activityid, tracking id, ray id, req-, host id, hostid]
    # The form of an id, without a word in it, so that a name or an address under such a key is still replaced.
    if: '^[A-Za-z0-9+/_-][A-Za-z0-9+/=:_-]{7,199}(?:;o=\d)?$'
    unless: '(?:^|[-_:])[A-Za-z][a-z]*(?:[g-z][a-z]{2}|[a-z][g-z][a-z]|[a-z]{2}[g-z])[a-z]*(?:$|[-_:])|^[A-Za-z_-]+\d{0,4}$'
    examples:
      match: ['x-ms-correlation-request-id: <<{{uuid}}>>', '{"requestId":"<<{{uuid}}>>"}',
              '<RequestId><<{{uuid}}>></RequestId>', 'X-Amz-Id-2: <<a1{{base64:74}}>>',
              'status code: 403, request id: <<{{uuid}}>>', 'Trace ID: <<{{uuid}}>> Timestamp', '[req-<<{{uuid}}>> admin]']
      ignore: ['user=zorvath request_id=zorvath-a81b2c77', 'request_id=10.20.3.7', 'subscription_id={{uuid}}',
               'HostID: {{uuid}}']
