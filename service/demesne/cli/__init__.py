"""The demesne command."""
