"""A GraphQL request from any transport, taken from its text to its answer."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import aclosing, suppress
from functools import cached_property, partial
from hashlib import sha256
from typing import Any

import orjson
import structlog
from graphql import ExecutionResult, OperationType, create_source_event_stream
from graphql.execution.execute import assume_not_awaitable

from demesne.api import answers, operations
from demesne.api.answers import Answer
from demesne.api.declare import is_slow
from demesne.api.documents import Document, Documents, Invalid
from demesne.api.executor import Executor, TooLarge
from demesne.api.renderings import Renderings
from demesne.api.schema import SCHEMA
from demesne.play.following import Update
from demesne.play.operation import Operation, Repeat
from demesne.play.reading import Reading, TracedReading
from demesne.play.service import Caller, Service
from demesne.play.writing import Ran, write
from demesne.rules.refusal import InvalidInput, Refusal

log = structlog.get_logger()

_MOST_QUICK_BYTES = 4096
_MOST_QUICK_RESULT_BYTES = 512 * 1024


class Request:
    def __init__(self, payload: object) -> None:
        if not isinstance(payload, dict) or not isinstance(payload.get("query"), str):
            raise InvalidInput('A request is a JSON object whose "query" is a string.')
        for name, kind, noun in (
            ("variables", dict, "an object"),
            ("extensions", dict, "an object"),
            ("operationName", str, "a string"),
        ):
            if not isinstance(payload.get(name), kind | None):
                raise InvalidInput(f'A request\'s "{name}" must be {noun}, or null.')
        self.query: str = payload["query"]
        self.variables: dict[str, Any] = payload.get("variables") or {}
        self.operation_name: str | None = payload.get("operationName")

    @cached_property
    def arguments(self) -> bytes:
        """All but the query, the same however its keys were ordered."""
        try:
            return orjson.dumps([self.operation_name, self.variables], option=orjson.OPT_SORT_KEYS)
        except orjson.JSONEncodeError:
            raise InvalidInput("The variables are nested too deeply.") from None

    @cached_property
    def hash(self) -> str:
        return sha256(self.query.encode() + self.arguments).hexdigest()


class Prepared:
    """A valid request, with its variables coerced."""

    def __init__(self, api: "Api", request: Request, document: Document) -> None:
        self.request, self.document = request, document
        self._limits = api.service.limits
        executor = Executor.build(
            SCHEMA,
            document.tree,
            context_value=self._limits,
            raw_variable_values=request.variables,
            operation_name=request.operation_name,
            max_coercion_errors=10,
            is_awaitable=assume_not_awaitable,
        )
        if isinstance(executor, list):
            raise Invalid(executor)
        assert isinstance(executor, Executor)
        executor.plans = {} if document.switched else document.plans
        if api.renderings:
            executor.keep_column, executor.request_hash = api.renderings.of, request.hash
        self.executor = executor
        self.type = executor.operation.operation

    def run(self, root: object, limit: str = "max_result_bytes") -> ExecutionResult:
        try:
            return self._execute(root, getattr(self._limits, limit))
        except TooLarge:
            refusal = self._limits.exceeded(limit, "The size of the result")
            return ExecutionResult(None, [answers.as_error(refusal)])

    def answer(self, root: object, limit: str = "max_result_bytes") -> Answer:
        return answers.from_result(self.run(root, limit))

    def quick_answer(self, reading: Reading, limit: str) -> Answer | None:
        """None if it is too much for the event loop, as even a short query is that goes round a cycle."""
        seat = reading.caller.seat
        if not is_slow(self.document.slow, seat.snapshot.state if seat else None):
            most = min(getattr(self._limits, limit), _MOST_QUICK_RESULT_BYTES)
            with suppress(TooLarge):
                return answers.from_result(self._execute(reading, most))
        return None

    def _execute(self, root: object, most_bytes: int) -> ExecutionResult:
        executor: Any = self.executor.build_per_event_executor(root)
        executor.bytes_left = most_bytes
        result: ExecutionResult = executor.execute_operation()
        return result


class Api:
    def __init__(self, service: Service, keep_renderings: bool) -> None:
        self.service = service
        self.renderings = Renderings() if keep_renderings else None
        self._documents = Documents(service.limits)

    async def prepare(self, request: Request) -> Prepared:
        document = self._documents.kept(request.query)
        if len(request.arguments) < _MOST_QUICK_BYTES and document:
            return Prepared(self, request, document)
        return await self.service.in_thread(
            lambda: Prepared(self, request, document or self._documents.read(request.query))
        )

    async def answer(self, caller: Caller, prepared: Prepared) -> Answer:
        answer = await self._answer(caller, prepared)
        who = {"campaign": seat.snapshot.id, "token_id": seat.grant.id} if (seat := caller.seat) else {}
        log.debug(prepared.type.value, **who, code=answer.code, bytes=len(answer.body))
        return answer

    async def _answer(self, caller: Caller, prepared: Prepared) -> Answer:
        if prepared.type is OperationType.SUBSCRIPTION:
            raise InvalidInput("A subscription needs a WebSocket that speaks graphql-transport-ws.")
        if prepared.type is OperationType.MUTATION:
            try:
                return await self._mutate(caller, prepared)
            except Refusal as refusal:
                return answers.from_result(ExecutionResult(None, [answers.as_error(refusal)]))
        return await self._read(caller, prepared)

    async def _read(self, caller: Caller, prepared: Prepared) -> Answer:
        seat, repeatable = caller.seat, not prepared.document.fresh
        keeping = seat and repeatable and self.renderings
        reading = (TracedReading if keeping else Reading)(self.service, caller)
        limit = "max_result_bytes" if caller.viewer else "max_anonymous_result_bytes"

        def finished(answer: Answer) -> Answer:
            if answer.code or not repeatable:
                return answer
            trace = reading.finish() if isinstance(reading, TracedReading) else None
            return Answer(answer.body, cacheable=True, trace=trace)

        if quick := prepared.quick_answer(reading, limit):
            return finished(quick)
        slowly = partial(self.service.in_thread, lambda: finished(prepared.answer(reading, limit)))
        if seat and keeping:
            same = (seat.snapshot.head.revision, caller.viewer, prepared.request.hash)
            return await asyncio.shield(seat.live.shared(same, slowly))
        return await slowly()

    async def subscribe(self, caller: Caller, prepared: Prepared) -> AsyncGenerator[Answer, None]:
        source: Any = create_source_event_stream(
            prepared.executor.build_per_event_executor(Reading(self.service, caller))
        )
        if isinstance(source, ExecutionResult):
            raise Invalid(source.errors or [])
        updates: AsyncGenerator[Update, None] = source
        async with aclosing(updates):
            async for update in updates:
                if prepared.request.hash not in update.renderings:
                    update.renderings[prepared.request.hash] = self.service.in_thread(prepared.answer, update)
                yield await asyncio.shield(update.renderings[prepared.request.hash])

    async def _mutate(self, caller: Caller, prepared: Prepared) -> Answer:
        terms = operations.terms_of(prepared.executor, caller, self.service.limits)
        if terms is None:
            return await self.service.in_thread(prepared.answer, Reading(self.service, caller))

        def run(operation: Operation | Repeat) -> Ran[Answer]:
            result = prepared.run(operation)
            if not result.errors:
                return Ran(answers.from_result(result), clean=True)
            stands = {"saved": True} if operation.stands_regardless else None
            return Ran(answers.from_result(ExecutionResult(None, result.errors), stands), clean=False)

        hashed = terms._replace(request_hash=prepared.request.hash) if terms.key else terms
        return await write(self.service, caller, hashed, run)
