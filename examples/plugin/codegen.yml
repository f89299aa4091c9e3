schema: ../../schema/schema.graphql
documents: plugin.ts
generates:
  dist/types.ts:
    plugins: [typescript-operations]
