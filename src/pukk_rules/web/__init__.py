"""The web app: `browser` draws it, `bridge` answers it from the library, and `site` builds it."""
