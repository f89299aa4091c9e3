-- Sends the requests of a file, one "token<TAB>body" a line, round and round.
local requests, sent = {}, 0

function init(args)
  for line in io.lines(args[1]) do
    local token, body = line:match("([^\t]*)\t(.*)")
    local headers = { ["Content-Type"] = "application/json", ["Authorization"] = "Bearer " .. token }
    requests[#requests + 1] = wrk.format("POST", "/graphql", headers, body)
  end
end

function request()
  sent = sent % #requests + 1
  return requests[sent]
end

function done(summary, latency)
  local errors = summary.errors
  local failed = errors.connect + errors.read + errors.write + errors.status + errors.timeout
  print(summary.requests, summary.duration, latency:percentile(50), latency:percentile(99), failed)
end
