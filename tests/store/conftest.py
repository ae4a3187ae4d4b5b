import os
from uuid import uuid4

import pytest
import sqlalchemy as sa


@pytest.fixture
def sqlite(tmp_path):
    return str(tmp_path / "sessions.db")


@pytest.fixture
def postgres():
    """The URL of an empty schema on the server that CPM_TEST_POSTGRES names."""
    if not (server := os.environ.get("CPM_TEST_POSTGRES")):
        pytest.skip("CPM_TEST_POSTGRES names no server")
    url, schema = sa.make_url(server), f"test_{uuid4().hex}"
    admin = sa.create_engine(url.set(drivername="postgresql+psycopg"), isolation_level="AUTOCOMMIT")
    with admin.connect() as connection:
        connection.exec_driver_sql(f"CREATE SCHEMA {schema}")
        own = url.update_query_dict({"options": f"-csearch_path={schema}"})
        yield own.render_as_string(hide_password=False)
        connection.exec_driver_sql(f"DROP SCHEMA {schema} CASCADE")
    admin.dispose()


@pytest.fixture(params=["sqlite", "postgres"])
def db(request):
    return request.getfixturevalue(request.param)
