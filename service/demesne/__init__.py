"""Demesne: the state of a tabletop campaign of kingdoms, served over GraphQL."""
