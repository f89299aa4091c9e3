// The token lives in the address's fragment, which a browser never sends.
export const token = new URLSearchParams(location.hash.slice(1)).get("token");

const endpoint = new URL("graphql", location.href);
const authorization = `Bearer ${token}`;

export async function ask(query, variables = {}) {
  const headers = { "content-type": "application/json", authorization };
  const response = await fetch(endpoint, { method: "POST", headers, body: JSON.stringify({ query, variables }) }).catch(() => {
    throw new Error("The service is not answering.");
  });
  const answer = await response.json().catch(() => {
    throw new Error(`The service is not answering (status ${response.status}).`);
  });
  if (answer.errors) throw new Error(answer.errors[0].message);
  return answer.data;
}

/** Keeps a subscription open until the returned function is called. `variables` is asked at each reconnection. */
export function follow(query, variables, onUpdate, onTrouble) {
  let socket;
  let stopped = false;
  let pause = 500;
  const send = (message) => socket.send(JSON.stringify(message));

  function receive({ data }) {
    const { type, payload } = JSON.parse(data);
    if (type === "connection_ack") {
      send({ id: "updates", type: "subscribe", payload: { query, variables: variables() } });
    } else if (type === "next" && payload.data) {
      pause = 500;
      onTrouble("");
      onUpdate(payload.data.updates);
    } else if (type === "error") {
      stopped = payload[0].extensions.code === "UNAUTHENTICATED";
      onTrouble(payload[0].message);
      socket.close();
    }
  }

  function connect() {
    if (stopped) return;
    socket = new WebSocket(endpoint.href.replace(/^http/, "ws"), "graphql-transport-ws");
    socket.onopen = () => send({ type: "connection_init", payload: { Authorization: authorization } });
    socket.onmessage = (message) => stopped || receive(message);
    socket.onclose = () => {
      if (stopped) return;
      onTrouble("Reconnecting…");
      setTimeout(connect, pause);
      pause = Math.min(pause * 2, 10000);
    };
  }

  connect();
  return () => {
    stopped = true;
    socket.close();
  };
}
