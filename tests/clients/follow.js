// Subscribes with graphql-ws, renames the campaign over the same socket, and prints what it heard.
import { createClient } from "graphql-ws";
import WebSocket from "ws";

const [url, token] = process.argv.slice(2);
const client = createClient({
  url,
  webSocketImpl: WebSocket,
  connectionParams: { Authorization: `Bearer ${token}` },
});
const first = async (results) => (await results.next()).value;

const updates = client.iterate({
  query: "subscription { updates(after: 0) { revision state { campaign { name } } } }",
});
const heard = [await first(updates)];
await first(client.iterate({ query: 'mutation { editCampaign(name: "Renamed") { id } }' }));
heard.push(await first(updates));
await updates.return();
const refusal = await first(client.iterate({ query: "{ nothing }" })).catch((errors) => errors[0]);
await client.dispose();

console.log(JSON.stringify({ heard: heard.map(({ data }) => data.updates), refusal }));
