version: 1
# Samples, which have to hold what check reports, and the template of the review page.
unchecked: [testdata, /internal/review/page/page.html]
overrides:
  # Tests, examples and the manual have the home directories of invented people.
  - paths: ["*_test.go", "/README.md", "/docs/*.md", "/rules/packs", "/rules.example.yaml"]
    skip: [user]
  # Tests have invented passwords too. A vendor's token is still reported there.
  - paths: ["*_test.go"]
    off: [secret-password, secret-token, secret-field, url-password, http-authorization]
