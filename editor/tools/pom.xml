<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.deadwood</groupId>
    <artifactId>deadwood-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>deadwood-tools</artifactId>
  <description>The workspace and the command line. No JavaFX.</description>

  <dependencies>
    <dependency>
      <groupId>dev.deadwood</groupId>
      <artifactId>deadwood-world</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
    </dependency>
    <dependency>
      <groupId>io.methvin</groupId>
      <artifactId>directory-watcher</artifactId>
      <version>0.19.1</version>
    </dependency>
    <dependency>
      <groupId>org.eclipse.jgit</groupId>
      <artifactId>org.eclipse.jgit</artifactId>
      <version>7.8.1.202611041320-r</version>
    </dependency>
    <!-- Unpacks the Zstandard layers of Tiled maps, with no native code. -->
    <dependency>
      <groupId>io.airlift</groupId>
      <artifactId>aircompressor</artifactId>
      <version>2.0.3</version>
    </dependency>
    <!-- The watcher and JGit log through SLF4J, which prints a warning unless it is given a logger. -->
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <version>2.0.20</version>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-api</artifactId>
      <version>2.0.20</version>
    </dependency>
    <dependency>
      <groupId>com.networknt</groupId>
      <artifactId>json-schema-validator</artifactId>
      <version>2.0.8</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <!-- The samples are also the templates for new projects. -->
      <resource>
        <directory>../../samples</directory>
        <targetPath>dev/deadwood/tools/model/workingcopy/templates</targetPath>
        <includes>
          <include>village/**/*.json</include>
          <include>patrol/**/*.json</include>
          <include>horde/**/*.json</include>
        </includes>
      </resource>
    </resources>
  </build>

  <profiles>
    <!-- Builds the TypeScript and C# engines, and checks them against Java's. It needs Node.js and Mono. -->
    <profile>
      <id>ports</id>
      <dependencies>
        <dependency>
          <groupId>com.android.tools</groupId>
          <artifactId>r8</artifactId>
          <version>8.5.35</version>
          <scope>test</scope>
        </dependency>
      </dependencies>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <configuration>
              <executable>npm</executable>
              <workingDirectory>${maven.multiModuleProjectDirectory}/runtime/typescript</workingDirectory>
            </configuration>
            <executions>
              <execution>
                <id>install-typescript</id>
                <phase>process-test-classes</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <commandlineArgs>ci --no-audit --no-fund</commandlineArgs>
                </configuration>
              </execution>
              <execution>
                <id>check-typescript</id>
                <phase>process-test-classes</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <commandlineArgs>run check</commandlineArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-surefire-plugin</artifactId>
            <configuration>
              <includes>
                <include>**/*Test.java</include>
                <include>**/ports/*Check.java</include>
              </includes>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- Runs Jazzer, which writes what it finds to target. -->
    <profile>
      <id>fuzz</id>
      <activation>
        <property>
          <name>fuzz</name>
        </property>
      </activation>
      <properties>
        <fuzz.seconds>300</fuzz.seconds>
      </properties>
      <dependencies>
        <dependency>
          <groupId>com.code-intelligence</groupId>
          <artifactId>jazzer</artifactId>
          <version>0.30.0</version>
          <scope>test</scope>
        </dependency>
      </dependencies>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <id>fuzz</id>
                <phase>test</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <executable>${java.home}/bin/java</executable>
                  <workingDirectory>${project.build.directory}</workingDirectory>
                  <classpathScope>test</classpathScope>
                  <commandlineArgs>-Xmx512m -Dfuzz=${fuzz} -Ddeadwood.root=${project.basedir}/../.. -classpath %classpath com.code_intelligence.jazzer.Jazzer --target_class=dev.deadwood.tools.fuzz.Targets --instrumentation_includes=dev.deadwood.** --keep_going=10 -timeout=10 -max_total_time=${fuzz.seconds} test-classes/fuzz/${fuzz}</commandlineArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
